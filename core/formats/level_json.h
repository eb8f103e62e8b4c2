#pragma once

#include "core/arcade/snake_level.h"
#include "core/formats/json.h"

namespace snooker {

template <>
inline constexpr auto namesOf<arcade::Scenery> = nameList("baize", "cellar", "velvet", "ice", "rooftop");

/// Reads a level of Snake; see docs/arcade.md. Throws DataError.
arcade::SnakeLevel readLevelFile(const QString& path);

} // namespace snooker
