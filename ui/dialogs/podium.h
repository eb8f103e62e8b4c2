#pragma once

#include "core/store/hero_board.h"
#include "ui/dialogs/canvas.h"

namespace snooker {

/// Someone on a podium, and what put them there.
struct Place {
    Hero hero;
    int figure = 0;
};

/// It takes a win, since a rating is given just for playing.
bool deservesPodium(const Standing& standing);

/// The first three of a list, as far as they have scored or won.
std::vector<Place> placesOf(std::span<const Score> scores);
std::vector<Place> placesOf(std::span<const Standing> standings);

/// Three steps under a spotlight. Those that nobody has yet are shown waiting.
Art podiumArt(std::vector<Place> places);

} // namespace snooker
