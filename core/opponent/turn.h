#pragma once

#include "core/match/match.h"
#include "core/opponent/planner.h"

#include <stop_token>
#include <variant>

namespace snooker {

/// The computer gives up the frame.
struct Concession {
    friend bool operator==(Concession, Concession) = default;
};

using Decision = std::variant<Play, Option, Concession>;

/// A decision, and for a stroke, what kind the computer means it to be.
struct Turn {
    Decision decision;
    std::optional<PlanKind> intent;
};

/// What the computer at the table does, in Stage::Stroke or Stage::Choice. A Play has the arm's error in it.
/// The match's next seed settles the result, unless a stop is requested.
Turn planTurn(const Match& match, const std::stop_token& stop = {});

inline Decision decide(const Match& match, const std::stop_token& stop = {})
{
    return planTurn(match, stop).decision;
}

/// The decision is taken by value so that std::apply, which a variant brings into view, is never preferred.
void apply(Match& match, Decision decision);

} // namespace snooker
