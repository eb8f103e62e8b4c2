#pragma once

#include "core/physics/equipment.h"
#include "core/physics/shot.h"
#include "core/physics/timeline.h"

#include <span>
#include <utility>

namespace snooker {

/// Over a smaller gap than this, the tip is still on the white when it meets the ball: a push.
inline constexpr double pushGap = 0.003; // m
/// A cut this fine or finer is no push, unless the balls were touching.
inline constexpr double fineCut = 75; // degrees

/// The first few cushions that a ball met, in order, as indices into the equipment's.
class CushionList {
public:
    static constexpr int capacity = 4;

    CushionList() = default;
    CushionList(std::initializer_list<int> cushions)
    {
        for (const int cushion : cushions) {
            add(cushion);
        }
    }

    /// One that is met again straight away is listed once.
    void add(int cushion)
    {
        if (std::cmp_less(m_size, capacity) && (empty() || std::cmp_not_equal(items().back(), cushion))) {
            m_cushions[m_size++] = static_cast<std::uint8_t>(cushion);
        }
    }
    bool empty() const { return m_size == 0; }
    std::span<const std::uint8_t> items() const { return std::span(m_cushions).first(m_size); }

    friend bool operator==(const CushionList&, const CushionList&) = default;

private:
    std::array<std::uint8_t, capacity> m_cushions{};
    std::uint8_t m_size = 0;
};

/// What a referee sees of a shot.
struct Stroke {
    BallSet firstHit; ///< Empty for no contact; more than one for a simultaneous hit.
    BallSet potted;
    bool push = false; ///< The white was played into a ball that it touched, or through one too close.
    Position rest;     ///< Every ball left on the table.

    PerBall<std::uint8_t> pockets; ///< Where each potted ball dropped, as an index into the equipment's.
    CushionList cushionsBeforeHit; ///< Those that the white met before any ball.
    bool cushionAfterHit = false;  ///< Any ball met one after the first hit.
    int ballsToCushion = 0;        ///< How many object balls did.
    double seconds = 0;            ///< Until nothing travels.

    friend bool operator==(const Stroke&, const Stroke&) = default;
};

struct Outcome {
    Stroke stroke;
    int events = 0; ///< Impacts and changes of phase: a measure of the work done.
};

/// Plays a shot until every ball rests. The position must hold the white.
///
/// This allocates nothing unless it is given a timeline to append to, and recording changes no result.
Outcome simulate(const Equipment& equipment, const Position& position, const Launch& launch,
                 Timeline* timeline = nullptr);

/// The same for a cue, which lifts as far as it must.
inline Outcome simulate(const Equipment& equipment, const Position& position, const Shot& shot,
                        Timeline* timeline = nullptr)
{
    return simulate(equipment, position, launchOf(withCueLifted(shot, equipment, position), equipment),
                    timeline);
}

} // namespace snooker
