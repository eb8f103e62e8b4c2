#pragma once

#include "core/match/calls.h"
#include "core/opponent/planner.h"

#include <QCoreApplication>

namespace snooker {

/// A line of the broadcast.
struct Caption {
    enum class Tone { Plain, Notice, Momentous, Foul };

    QString headline;
    QString detail;
    Tone tone = Tone::Plain;
    QString offender; ///< Of a foul between two players, for a reader who has not just seen it.
};

/// Turns the referee's and the planner's reasons into sentences.
class Commentary {
    Q_DECLARE_TR_FUNCTIONS(Commentary)

public:
    /// Such as "Foul, 6: pink hit first with red on. Free ball."
    static QString foul(const Ruling& ruling, const QString& offender = {});
    /// The same, with who made it if there are two players.
    static QString foul(const MatchSetup& setup, const Move& move);
    /// The call on the last of some moves; empty when there is nothing to say.
    static QString call(const MatchSetup& setup, std::span<const Move> moves);
    static QString ending(const MatchSetup& setup, const Move& move);
    /// Which ball is on, and whether the white is touching one.
    static QString situation(const FrameState& state);

    /// For the last of some moves: any visit that it ends with at least so many points, a choice that sends
    /// the offender back to the table, and then each call.
    static std::vector<Caption> captions(const MatchSetup& setup, std::span<const Move> moves,
                                         int leastBreak = 0);
    /// Such as "Ann: a break of 24, then a missed pot." It is empty if the last of some moves ends no visit,
    /// or one of which the call of a foul says all.
    static QString visit(const MatchSetup& setup, std::span<const Move> moves);

    /// The kind of shot and its chance, such as "Pot the red: 92%."
    static QString summary(const Plan& plan);
    static QString reason(const Plan& plan);
    /// Such as "Power 40%, top + left."
    static QString cueing(const Shot& shot);

private:
    static QString cause(const Foul& foul);
    static Caption caption(Call call, const MatchSetup& setup, std::span<const Move> moves);
    static QString offender(const MatchSetup& setup, const Move& move);
    static QString penalty(const MatchSetup& setup, const Move& move);
    static QString account(const Visit& visit);
    static QString outcome(Visit::End end);
    static QString lag(const MatchSetup& setup, const Move& move);
};

} // namespace snooker
