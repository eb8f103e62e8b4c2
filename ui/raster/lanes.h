#pragma once

#include "core/geometry/vector.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

// Four neighbouring pixels are shaded at once, in the vectors that GCC and Clang have on every processor.

// Compiles a function, with all that it calls, a second time for processors with AVX2. The loader chooses.
#if defined(__x86_64__) && !defined(__clang__)
#define SNOOKER_ALSO_FOR_AVX2 [[gnu::flatten, gnu::target_clones("arch=x86-64-v3", "default")]]
#else
#define SNOOKER_ALSO_FOR_AVX2
#endif

namespace snooker::raster {

inline constexpr int laneCount = 4;

using Floats [[gnu::vector_size(16)]] = float;
using Ints [[gnu::vector_size(16)]] = std::int32_t;
using Uints [[gnu::vector_size(16)]] = std::uint32_t;
using Shorts [[gnu::vector_size(16)]] = std::uint16_t;
using SignedShorts [[gnu::vector_size(16)]] = std::int16_t;

inline constexpr Floats laneIndices{0, 1, 2, 3};

inline Floats spread(double value)
{
    const auto one = static_cast<float>(value);
    return Floats{one, one, one, one};
}

inline Floats toFloats(Ints values)
{
    return __builtin_convertvector(values, Floats);
}

/// Rounds toward zero.
inline Ints toInts(Floats values)
{
    return __builtin_convertvector(values, Ints);
}

template <int lane, typename Lanes>
Lanes everyLane(Lanes values)
{
    return __builtin_shufflevector(values, values, lane, lane, lane, lane);
}

#ifdef __SSE2__ // GCC 12 does not find these instructions by itself.
inline Floats lesser(Floats a, Floats b)
{
    return __builtin_ia32_minps(a, b);
}

inline Floats greater(Floats a, Floats b)
{
    return __builtin_ia32_maxps(a, b);
}

inline std::uint32_t bitsOf(SignedShorts low, SignedShorts high)
{
    return __builtin_ia32_pmovmskb128(__builtin_ia32_packsswb128(low, high));
}
#else
inline Floats lesser(Floats a, Floats b)
{
    return a < b ? a : b;
}

inline Floats greater(Floats a, Floats b)
{
    return a > b ? a : b;
}

/// One for each of sixteen conditions.
inline std::uint32_t bitsOf(SignedShorts low, SignedShorts high)
{
    std::uint32_t bits = 0;
    for (int lane = 0; lane < 8; ++lane) {
        bits |= (low[lane] & 1 << lane) | (high[lane] & 256 << lane);
    }
    return bits;
}
#endif

inline bool isAnyOf(Ints conditions)
{
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(conditions);
    return (halves[0] | halves[1]) != 0;
}

inline Floats positive(Floats values)
{
    return greater(values, Floats{});
}

inline Floats saturated(Floats values)
{
    return lesser(positive(values), spread(1));
}

inline Floats magnitude(Floats values)
{
    return greater(values, -values);
}

inline Floats root(Floats values)
{
    for (int lane = 0; lane < laneCount; ++lane) {
        values[lane] = std::sqrt(values[lane]);
    }
    return values;
}

inline Floats mix(Floats from, Floats to, Floats share)
{
    return from + (to - from) * share;
}

inline Ints loadLanes(const std::uint32_t* from)
{
    Ints values;
    std::memcpy(&values, from, sizeof values);
    return values;
}

inline void storeLanes(Ints values, std::uint32_t* to)
{
    std::memcpy(to, &values, sizeof values);
}

/// The entries of a table at four indices, and the entries after those.
inline std::array<Ints, 2> gatherPairs(const std::uint32_t* table, Uints indices)
{
    using Pairs [[gnu::vector_size(16)]] = std::uint64_t;
    const auto at = [&](int lane) {
        std::uint64_t pair = 0;
        std::memcpy(&pair, table + indices[lane], sizeof pair);
        return pair;
    };
    const auto low = std::bit_cast<Floats>(Pairs{at(0), at(1)});
    const auto high = std::bit_cast<Floats>(Pairs{at(2), at(3)});
    return {std::bit_cast<Ints>(__builtin_shufflevector(low, high, 0, 2, 4, 6)),
            std::bit_cast<Ints>(__builtin_shufflevector(low, high, 1, 3, 5, 7))};
}

/// Each lane's value in both of its halves.
inline Shorts doubled(Uints values)
{
    return std::bit_cast<Shorts>(values | values << 16);
}

/// Four pixels, with room to multiply each channel.
struct Channels {
    Shorts redAndBlue;
    Shorts green; ///< The other half of each lane is not used.

    static Channels of(Ints pixels)
    {
        return {std::bit_cast<Shorts>(pixels) & 255, std::bit_cast<Shorts>(pixels) >> 8};
    }
    /// They are opaque.
    Ints pixels() const { return std::bit_cast<Ints>(redAndBlue | green << 8) | ~0xffffff; }
};

/// Of two lots of pixels, channel by channel.
inline Ints meanOf(Ints a, Ints b)
{
    return std::bit_cast<Ints>(std::bit_cast<Uints>(a | b) -
                               std::bit_cast<Uints>(((a ^ b) >> 1) & 0x7f7f7f7f));
}

/// A share is in 256ths.
inline Channels mix(Channels from, Channels to, Shorts share)
{
    const auto one = [&](Shorts a, Shorts b) { return (a + (((b - a) * share + 128) >> 8)) & 255; };
    return {one(from.redAndBlue, to.redAndBlue), one(from.green, to.green)};
}

/// A tint of 255 leaves a channel as it is.
inline Channels tinted(Channels colours, Channels tints)
{
    return {(colours.redAndBlue * tints.redAndBlue + 255) >> 8, (colours.green * tints.green + 255) >> 8};
}

/// A direction or a colour for each lane.
struct Floats3 {
    Floats x{};
    Floats y{};
    Floats z{};

    friend Floats3 operator+(Floats3 a, Floats3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Floats3 operator-(Floats3 a, Floats3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Floats3 operator*(Floats3 a, Floats3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
    friend Floats3 operator*(Floats3 a, Floats k) { return {a.x * k, a.y * k, a.z * k}; }
};

inline Floats3 spread(Vec3 value)
{
    return {spread(value.x), spread(value.y), spread(value.z)};
}

inline Floats dot(Floats3 a, Floats3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline Floats3 mix(Floats3 from, Floats3 to, Floats share)
{
    return from + (to - from) * share;
}

/// Red, green and blue, from 0 to 255.
inline Floats3 unpacked(Ints pixels)
{
    return {toFloats((pixels >> 16) & 255), toFloats((pixels >> 8) & 255), toFloats(pixels & 255)};
}

/// Opaque pixels, from channels that are not negative.
inline Ints packed(Floats3 colour)
{
    const auto byte = [](Floats channel) { return toInts(lesser(channel + 0.5F, spread(255))); };
    return ~0xffffff | byte(colour.x) << 16 | byte(colour.y) << 8 | byte(colour.z);
}

} // namespace snooker::raster
