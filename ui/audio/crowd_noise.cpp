#include "ui/audio/crowd_noise.h"

#include <cmath>

namespace snooker {
namespace {

struct Audience {
    Effect applause;
    int clappingGroups;
    int callingGroups;
    double loudness;
};

Audience audienceIn(Venue venue)
{
    switch (venue) {
    case Venue::Club:
        return {Effect::Clapping, 1, 1, 0.5};
    case Venue::Hall:
        return {Effect::Applause, 1, 4, 0.8};
    case Venue::Arena:
        break;
    }
    return {Effect::Applause, 3, 9, 1.1};
}

/// Copies that differ in pitch, place and delay are heard as different people.
std::vector<Note> madeByGroups(int groups, const Note& note)
{
    constexpr double goldenShare = 0.618; // Its multiples spread evenly, and in no order.
    std::vector<Note> notes;
    for (int group = 0; group < groups; ++group) {
        const double across = (2.0 * group + 1) / groups - 1;
        notes.push_back({.effect = note.effect,
                         .gain = note.gain / std::sqrt(groups),
                         .pan = 0.9 * across,
                         .pitch = note.pitch * std::exp2(0.22 * across),
                         .delay = note.delay + 0.2 * std::fmod(group * goldenShare, 1)});
    }
    return notes;
}

/// Waves of applause that overlap, after the one that greets the banner.
std::vector<Note> ovation(int waves)
{
    constexpr double apart = 1.3; // s
    std::vector<Note> notes{{Effect::Cheer, 0.4}};
    for (int wave = 1; wave <= waves; ++wave) {
        notes.push_back(
            {.effect = Effect::Applause, .gain = 0.7, .pitch = 1 - 0.03 * wave, .delay = wave * apart});
    }
    return notes;
}

} // namespace

std::vector<Note> noiseFor(Moment moment)
{
    const auto applause = [](double gain, double delay) {
        return Note{.effect = Effect::Applause, .gain = gain, .delay = delay};
    };
    constexpr double takingItIn = 0.15; // s
    switch (moment) {
    case Moment::NearMiss:
        return {{Effect::Gasp, 0.24}};
    case Moment::CostlyMiss:
    case Moment::InOff:
        return {{Effect::Groan, 0.22}};
    case Moment::Escape:
        return {applause(0.12, takingItIn)};
    case Moment::Snooker:
        return {applause(0.22, 0)};
    case Moment::LongPot:
        return {applause(0.28, takingItIn)};
    case Moment::FrameBall:
        return {applause(0.45, takingItIn)};
    case Moment::Fifty:
        return {applause(0.3, 1)};
    case Moment::Century:
        return ovation(2);
    case Moment::Maximum:
        return ovation(4);
    case Moment::FrameWon:
        break;
    }
    return {applause(0.6, 0), {Effect::Cheer, 0.16}};
}

std::vector<Note> heardIn(Venue venue, const Note& note)
{
    const Audience audience = audienceIn(venue);
    Note scaled = note;
    scaled.gain *= audience.loudness;
    switch (note.effect) {
    case Effect::Applause:
        scaled.effect = audience.applause;
        return madeByGroups(audience.clappingGroups, scaled);
    case Effect::Gasp:
    case Effect::Groan:
    case Effect::Cheer:
        return madeByGroups(audience.callingGroups, scaled);
    default:
        return {note};
    }
}

} // namespace snooker
