#pragma once

#include "core/match/statistics.h"
#include "ui/kit/settings.h"

#include <QCoreApplication>

namespace snooker {

/// What things are called, in the player's language.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    /// In lower case, for use within a sentence.
    static QString of(BallOn on);
    static QString of(Ball ball);
    static QString of(TablePreset table);
    static QString of(const Text& text);
    static QString of(const Game* game);
    static QString of(MissRule rule);
    static QString of(GuideLevel guide);
    static QString of(Level level);
    static QString of(Style style);
    static QString of(Option option);
    static QString of(Cloth cloth);
    static QString of(Venue venue);
    static QString of(CueColour colour);
    static QString of(Language language);
    static QString of(Picture picture);

    /// As typed; or for a guest, in the player's language.
    static QString name(const QString& stored);
    /// The same, made safe for a sentence or a button: cut short if it is very wide, and kept from
    /// turning the words around it if it reads from the right.
    static QString person(const QString& stored);
    /// Why people cannot play together under these names; empty if they can.
    static QString problemWith(const QStringList& names);
    /// A computer is marked as one, and two of one level are told apart by a number.
    static QString player(const MatchSetup& setup, int seat);
    /// "Ann v Bo", or the one name in solo.
    static QString players(const MatchSetup& setup);
    /// Such as "Official, best of 3".
    static QString format(const MatchSetup& setup);
    static QString score(const MatchSetup& setup, std::array<int, 2> scores);

    static QString spin(const Shot& shot);
    static QString percent(double share);
    /// Such as "75% (6/8)", or a dash when nothing was tried.
    static QString rate(const Tally& tally);
    /// Wins and losses, such as "6–2", or a dash when there are none.
    static QString record(const Tally& matches);
    /// Such as "1:05".
    static QString clock(int seconds);
    static QString date(const QDateTime& time);
    /// Each figure of a player's statistics, with its label. Someone who plays alone has no safety.
    static QList<std::pair<QString, QString>> figures(const Statistics& statistics, bool alone = false);

    static QString capitalised(const QString& text);
    /// Sets whole sentences after one another, leaving out empty ones.
    static QString joined(QStringList sentences);
};

} // namespace snooker
