#pragma once

#include <cmath>

namespace snooker::arcade {

/// Both games move on by whole ticks, so the frame rate cannot change what happens in them.
inline constexpr int ticksPerSecond = 240;
inline constexpr double tickSeconds = 1.0 / ticksPerSecond;

/// Turns the uneven times between frames into whole ticks, and carries the remainder over.
class Ticker {
public:
    int ticksIn(double seconds)
    {
        double whole = 0;
        m_remainder = std::modf(m_remainder + seconds * ticksPerSecond, &whole);
        return static_cast<int>(whole);
    }

private:
    double m_remainder = 0;
};

/// Closes on a goal by the same share of the gap in each moment. The rate is per second.
template <typename Value>
Value eased(Value from, Value goal, double rate, double seconds)
{
    return goal + (from - goal) * std::exp(-rate * seconds);
}

} // namespace snooker::arcade
