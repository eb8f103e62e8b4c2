#pragma once

#include "core/arcade/shark_game.h"
#include "core/arcade/snake_game.h"

// Players for tests and benchmarks. They use only the controls that a person has.

namespace snooker::arcade {

/// What to press, and hold until the snake's nose is in the next cell.
struct SnakeMove {
    std::optional<Turn> turn;
    Pace pace = Pace::Normal;
};

void play(SnakeGame& game, const SnakeMove& move);

/// Moves that take a prize that the goal needs and leave a way on, or that reach the open exit. They never
/// hold the fast key. There are none if no way is found.
std::vector<SnakeMove> planAhead(const SnakeGame& game);

/// The nearest fish in view. It pays no heed to bubbles.
Vec2 nearestMeal(const SharkGame& game);

} // namespace snooker::arcade
