#pragma once

#include "core/opponent/appraiser.h"

namespace snooker::fit {

/// A position, and the points that it turned out to be worth.
struct Example {
    Prospects prospects;
    double points = 0;
};

struct PracticeFrame {
    std::vector<Example> examples;
    int highestBreak = 0;
};

/// Plays one frame against itself, on one thread, with a careless stroke now and then so that it also
/// meets the positions that it would avoid.
PracticeFrame practise(const Mind& mind, std::uint64_t seed);

} // namespace snooker::fit
