#pragma once

#include "core/formats/json.h"
#include "core/match/match.h"

// Matches as JSON, for the database and .snooker files; see docs/formats.md. Every reader throws DataError.

namespace snooker {

inline constexpr int longestName = 40; ///< UTF-16 code units in a player's name.

/// As typed, but trimmed, and cut to the longest between two characters.
QString tidyName(const QString& typed);

QJsonObject toJson(const MatchSetup& setup);
QJsonObject toJson(const Move& move, RuleSet rules);

MatchSetup readSetup(const Field& field);
/// Checks that each move can follow the one before.
Match readMatch(const MatchSetup& setup, const Aids& aids, std::span<const Field> moves);

void writeMatchFile(const QString& path, const Match& match);
Match readMatchFile(const QString& path);

} // namespace snooker
