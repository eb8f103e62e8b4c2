#pragma once

#include "core/arcade/tick.h"
#include "core/common/dice.h"
#include "core/geometry/vector.h"

#include <array>
#include <utility>
#include <vector>

namespace snooker::arcade {

/// The sea has units of its own, with x to the right and y down from its top left corner.
inline constexpr Vec2 seaSize{1800, 880};

/// In the order of their worth.
enum class Species { Sardine, Clownfish, Tang, Puffer, Angelfish, Lionfish, Tuna, Swordfish };
inline constexpr int speciesCount = 8;

constexpr int worthOf(Species species)
{
    return static_cast<int>(species) + 1;
}

struct Habits {
    int count;      ///< How many live in the sea.
    double size;    ///< Half of its length.
    double speed;   ///< Units a second, at the start of a game.
    double shyness; ///< How fast it swerves from the shark, in units a second.
};

const Habits& habitsOf(Species species);

struct Fish {
    Species species = Species::Sardine;
    Vec2 place;
    Vec2 velocity;
    double cruise = 0;  ///< Units a second, negative to the left.
    double rhythm = 0;  ///< Radians by which its weaving is ahead of the clock.
    double absence = 0; ///< s until it returns

    bool isPresent() const { return absence <= 0; }
};

struct Bubble {
    Vec2 place;
    double radius = 0;
    double rhythm = 0;
};

struct Shark {
    static constexpr double length = 190;

    Vec2 mouth = seaSize / 2;
    Vec2 velocity;
    double facing = 1; ///< From -1, to the left, to 1. It is in between while the shark turns.
    double dive = 0;   ///< Degrees by which its nose points down.

    /// A point on its spine, by the share of its length behind the mouth.
    Vec2 pointAt(double share) const
    {
        const Vec2 axis = heading(dive);
        return mouth - Vec2{axis.x * facing, axis.y} * (share * length);
    }
};

class SharkGame {
public:
    static constexpr int fullLife = 100;
    static constexpr int bubbleCost = 30;

    /// A fish eaten or a bubble burst.
    struct Event {
        Vec2 place;
        int life = 0; ///< A fish's worth, or less than nothing for a bubble.
    };

    explicit SharkGame(std::uint64_t seed);
    /// A sea that starts with just these in it.
    SharkGame(std::uint64_t seed, std::vector<Fish> fish, std::vector<Bubble> bubbles);

    /// The shark makes for this place, or the nearest to it in open water.
    void swimTo(Vec2 place);
    /// The shark keeps swimming this way until it is given another, or none, or a place.
    void swimAlong(Vec2 direction) { m_course = unit(direction); }
    void tick();
    /// What has happened since the last call.
    std::vector<Event> takeEvents() { return std::exchange(m_events, {}); }

    const Shark& shark() const { return m_shark; }
    const std::vector<Fish>& fish() const { return m_fish; }
    const std::vector<Bubble>& bubbles() const { return m_bubbles; }
    int score() const { return m_score; }
    int life() const { return m_life; }
    bool isOver() const { return m_life == 0; }
    double seconds() const { return m_ticks * tickSeconds; }
    /// 1 at the start, and growing without end.
    double pace() const { return 1 + seconds() / 100; }

private:
    void moveShark();
    void release(Fish& fish);
    void moveFish(Fish& fish);
    void moveBubbles();
    void eat(const Shark& before);
    void burst(const Shark& before);
    void changeLife(Vec2 place, int change);

    Dice m_dice;
    Shark m_shark;
    Vec2 m_goal = m_shark.mouth;
    Vec2 m_course;
    std::vector<Fish> m_fish;
    std::vector<Bubble> m_bubbles;
    double m_untilBubble = 1; // s
    int m_score = 0;
    int m_life = fullLife;
    int m_ticks = 0;
    std::vector<Event> m_events;
};

} // namespace snooker::arcade
