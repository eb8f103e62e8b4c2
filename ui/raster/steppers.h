#pragma once

#include "ui/raster/lanes.h"

#include <utility>

// Each goes along a row a group at a time. It is given the value at a pixel, which may not be its group's
// first.

namespace snooker::raster {

/// Colours, kept in 256ths.
class Gradient {
public:
    Gradient() = default;
    Gradient(Floats colour, Floats perPixel, int pixelsBefore)
    {
        const Channels step = everyPixel(toInts(perPixel * 256));
        const Channels start = everyPixel(toInts(colour * 256));
        const Shorts pixels = Shorts{0, 0, 1, 1, 2, 2, 3, 3} - static_cast<std::uint16_t>(pixelsBefore);
        m_colours = {start.redAndBlue + step.redAndBlue * pixels, start.green + step.green * pixels};
        m_step = {step.redAndBlue * laneCount, step.green * laneCount};
    }

    Channels next()
    {
        const Channels whole{m_colours.redAndBlue >> 8, m_colours.green >> 8};
        m_colours = {m_colours.redAndBlue + m_step.redAndBlue, m_colours.green + m_step.green};
        return whole;
    }

private:
    static Channels everyPixel(Ints blueGreenRed)
    {
        const Ints pairs = (blueGreenRed & 0xffff) | everyLane<2>(blueGreenRed) << 16;
        return {std::bit_cast<Shorts>(everyLane<0>(pairs)), std::bit_cast<Shorts>(everyLane<1>(pairs))};
    }

    Channels m_colours;
    Channels m_step;
};

/// Places in a texture.
class Walk {
public:
    Walk() = default;
    // Whole repeats overflow out of the top, and so the texture repeats.
    Walk(Floats place, Floats perPixel, int pixelsBefore)
    {
        const Floats pixels = laneIndices - static_cast<float>(pixelsBefore);
        m_u = std::bit_cast<Uints>(toInts((place[0] + perPixel[0] * pixels) * 0x1p20F)) << 12;
        m_v = std::bit_cast<Uints>(toInts((place[1] + perPixel[1] * pixels) * 0x1p20F)) << 12;
        const Uints step = std::bit_cast<Uints>(toInts(perPixel * (0x1p28F * laneCount))) << 4;
        m_uStep = everyLane<0>(step);
        m_vStep = everyLane<1>(step);
    }

    std::array<Uints, 2> next()
    {
        return {std::exchange(m_u, m_u + m_uStep), std::exchange(m_v, m_v + m_vStep)};
    }

private:
    Uints m_u;
    Uints m_v;
    Uints m_uStep;
    Uints m_vStep;
};

} // namespace snooker::raster
