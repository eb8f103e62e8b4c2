#pragma once

#include "core/opponent/appraiser.h"

namespace snooker::fit {

/// A position, and the points that it turned out to be worth.
struct Example {
    Prospects prospects;
    double points = 0;
};

/// Plays one frame against itself, on one thread. Careless strokes and interruptions show it the positions
/// that it would otherwise avoid.
std::vector<Example> practise(const Mind& mind, std::uint64_t seed);

} // namespace snooker::fit
