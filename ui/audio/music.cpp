#include "ui/audio/music.h"

#include <cmath>
#include <random>

namespace snooker {

std::vector<Note> musicBar(int bar)
{
    // Semitones from middle C: the bass, then three notes of the chord.
    constexpr std::array<std::array<int, 4>, 8> chords{{{-19, -3, 0, 4},
                                                        {-20, -5, -1, 2},
                                                        {-22, -7, 0, 4},
                                                        {-24, -5, -1, 4},
                                                        {-15, -5, 0, 4},
                                                        {-22, -3, 0, 5},
                                                        {-17, -3, 2, 5},
                                                        {-24, -5, 2, 4}}};
    const auto& chord = chords[static_cast<std::size_t>(bar) % chords.size()];
    std::vector<Note> notes;
    const auto add = [&](int semitones, double beat, double gain) {
        notes.push_back(
            {Effect::Key, gain, semitones / 40.0, std::exp2(semitones / 12.0), beat * barLength / 4});
    };

    add(chord[0], 0, 0.2);
    for (std::size_t voice = 1; voice < chord.size(); ++voice) {
        add(chord[voice], 0.06 * static_cast<double>(voice), 0.09);
    }
    std::mt19937 random(bar);
    for (const double beat : {1.0, 1.66, 2.66, 3.0, 3.66}) {
        if (random() % 5 < 2) {
            add(chord[1 + random() % 3] + 12, beat, 0.07);
        }
    }
    return notes;
}

} // namespace snooker
