#pragma once

#include <cstddef>
#include <cstdint>

namespace snooker {

/// Random numbers (SplitMix64) that cost nothing to seed, so that each piece of parallel work has its own.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31U);
    }

    /// Never exactly 0 or 1.
    double fraction() { return (static_cast<double>(next() >> 12U) + 0.5) * 0x1p-52; }
    double between(double low, double high) { return low + (high - low) * fraction(); }
    /// Each doubling is as likely as the next.
    double scaleBetween(double low, double high);
    bool chance(double probability) { return fraction() < probability; }
    double sign() { return chance(0.5) ? 1 : -1; }
    std::size_t below(std::size_t count) { return next() % count; }
    double normal();

private:
    std::uint64_t m_state;
};

} // namespace snooker
