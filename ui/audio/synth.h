#pragma once

#include <vector>

// Every sound is computed here from sines and noise.

namespace snooker {

inline constexpr int sampleRate = 44'100;

enum class Effect {
    Cue,
    Ball,
    Cushion,
    Pocket,
    Foul,
    Jingle,
    Applause, ///< Of forty people. The four after it are made by a handful.
    Clapping,
    Gasp,
    Groan,
    Cheer,
    Coin,
    Gulp,
    Crash,
    Key,
    Count
};

/// Mono samples that peak at 1.
using Samples = std::vector<float>;

/// Effect::Key is middle C on a soft electric piano; played faster or slower, it gives the music its notes.
Samples synthesise(Effect effect);

} // namespace snooker
