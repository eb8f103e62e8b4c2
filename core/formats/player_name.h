#pragma once

#include <QString>

#include <optional>

namespace snooker {

inline constexpr int longestName = 40; ///< UTF-16 code units in a player's name.

/// As typed, but trimmed, and cut to the longest between two characters.
QString tidyName(const QString& typed);

/// Equal for names that mean one person: those that differ only in letter case, spacing or Unicode form,
/// and a guest's name in any language.
QString nameKey(const QString& name);

/// What is stored for someone in a seat who has given no name. It is shown in the player's language.
QString guestName(int seat);
/// The seat whose guest this name stands for; nothing for a person's own name.
std::optional<int> seatOfGuest(const QString& name);
/// A name as it is kept: a guest's in its one spelling, and any other as it is.
QString storedName(const QString& name);

/// Whether a name could be taken for how a computer is shown, such as "Computer (Champion)".
bool mimicsComputer(const QString& name);

} // namespace snooker
