#pragma once

#include "core/store/hero_board.h"
#include "ui/dialogs/canvas.h"

namespace snooker {

/// Someone on a podium, and what put them there.
struct Place {
    Hero hero;
    int figure = 0;
};

/// The first three of a list.
std::vector<Place> placesOf(std::span<const Score> scores);
std::vector<Place> placesOf(std::span<const Standing> standings);

/// Three steps under a spotlight. Those that nobody has yet are shown waiting.
Art podiumArt(std::vector<Place> places);

} // namespace snooker
