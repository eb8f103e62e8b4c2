#pragma once

#include "core/arcade/snake_level.h"

#include <memory>

namespace snooker::arcade {

/// Levels of Snake that lead one to the next, and how far along them a player is.
struct Tour {
    std::vector<std::shared_ptr<const SnakeLevel>> levels;
    std::size_t at = 0;
    bool ranked = false;

    static Tour own(SnakeLevel level) { return {{std::make_shared<SnakeLevel>(std::move(level))}}; }

    const std::shared_ptr<const SnakeLevel>& level() const { return levels[at]; }
    bool hasNext() const { return at + 1 < levels.size(); }
    /// Another go is at the same level, unless the last one has been won.
    Tour again(bool won) const { return {levels, won && !hasNext() ? 0 : at, ranked}; }
};

} // namespace snooker::arcade
