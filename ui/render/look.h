#pragma once

namespace snooker {

enum class Cloth { Green, Blue, Burgundy, Slate };
enum class Venue { Club, Hall, Arena };
/// The camera that the player has chosen.
enum class View { Overhead, Cue, Walk, Television };

/// How the player likes the table to look.
struct Look {
    Cloth cloth = Cloth::Green;
    bool ballValues = false;
    Venue venue = Venue::Arena;

    friend bool operator==(const Look&, const Look&) = default;
};

} // namespace snooker
