#include "core/arcade/shark_game.h"

#include <algorithm>

namespace snooker::arcade {
namespace {

// In the sea's units.
constexpr double surface = 50;
constexpr double seabed = seaSize.y - 110;
constexpr double offstage = 110; // Beyond either side, where fish come and go unseen.
constexpr double biteRadius = 22;
constexpr double bodyRadius = 19;

Vec2 inOpenWater(Vec2 place)
{
    return {std::clamp(place.x, biteRadius, seaSize.x - biteRadius), std::clamp(place.y, surface, seabed)};
}

/// How near a thing that moved along a line came to a point. Testing the whole line leaves no gap to slip
/// through, however fast the thing is.
double nearestApproach(Vec2 from, Vec2 to, Vec2 point)
{
    const Vec2 path = to - from;
    const double along = from == to ? 0 : std::clamp(dot(point - from, path) / lengthSquared(path), 0.0, 1.0);
    return distance(from + path * along, point);
}

} // namespace

const Habits& habitsOf(Species species)
{
    static constexpr std::array<Habits, speciesCount> habits{{{7, 30, 120, 0},
                                                              {4, 30, 90, 20},
                                                              {3, 37, 130, 50},
                                                              {2, 36, 70, 0},
                                                              {2, 38, 150, 110},
                                                              {1, 46, 180, 130},
                                                              {1, 62, 300, 170},
                                                              {1, 84, 420, 220}}};
    return habits[static_cast<std::size_t>(species)];
}

SharkGame::SharkGame(std::uint64_t seed, std::vector<Fish> fish, std::vector<Bubble> bubbles)
    : m_dice(seed), m_fish(std::move(fish)), m_bubbles(std::move(bubbles))
{
}

SharkGame::SharkGame(std::uint64_t seed) : SharkGame(seed, {}, {})
{
    for (int kind = 0; kind < speciesCount; ++kind) {
        const auto species = static_cast<Species>(kind);
        for (int i = 0; i < habitsOf(species).count; ++i) {
            Fish& fish = m_fish.emplace_back(Fish{species});
            release(fish);
            const double side = m_dice.sign();
            fish.place.x = m_shark.mouth.x + side * m_dice.between(Shark::length, seaSize.x / 2);
        }
    }
}

void SharkGame::swimTo(Vec2 place)
{
    m_goal = inOpenWater(place);
    m_course = {};
}

void SharkGame::tick()
{
    if (isOver()) {
        return;
    }
    ++m_ticks;
    const Shark before = m_shark;
    moveShark();
    for (Fish& fish : m_fish) {
        moveFish(fish);
    }
    moveBubbles();
    eat(before);
    burst(before);
}

void SharkGame::moveShark()
{
    constexpr double courseSpeed = 760; // Units a second
    constexpr double turningSpeed = 70; // Any slower sideways, and it does not bother to turn round.
    m_goal = inOpenWater(m_goal + m_course * (courseSpeed * tickSeconds));
    const Vec2 next = eased(m_shark.mouth, m_goal, 11, tickSeconds);
    const Vec2 velocity = (next - m_shark.mouth) / tickSeconds;
    const double side = std::copysign(1.0, std::abs(velocity.x) > turningSpeed ? velocity.x : m_shark.facing);
    const double dive = 0.6 * toDegrees(std::atan2(velocity.y, std::abs(velocity.x) + 250));
    m_shark = {next, velocity, eased(m_shark.facing, side, 16, tickSeconds),
               eased(m_shark.dive, dive, 12, tickSeconds)};
}

void SharkGame::release(Fish& fish)
{
    const double way = m_dice.sign();
    fish.cruise = way * habitsOf(fish.species).speed * m_dice.between(0.85, 1.2);
    fish.place = {way > 0 ? -offstage : seaSize.x + offstage, m_dice.between(surface + 40, seabed)};
    fish.velocity = {fish.cruise, 0};
    fish.rhythm = m_dice.between(0, 2 * std::numbers::pi);
}

void SharkGame::moveFish(Fish& fish)
{
    if (!fish.isPresent()) {
        fish.absence -= tickSeconds;
        return;
    }
    constexpr double sight = 260;
    const Vec2 fromShark = fish.place - m_shark.mouth;
    const double alarm = std::max(0.0, 1 - length(fromShark) / sight);
    const Vec2 swerve{0, std::copysign(2 * alarm * habitsOf(fish.species).shyness, fromShark.y)};
    const Vec2 cruise{fish.cruise * std::sqrt(pace()) * (1 + alarm / 2),
                      22 * std::sin(1.3 * seconds() + fish.rhythm)};
    fish.velocity = eased(fish.velocity, cruise + swerve, 6, tickSeconds);
    fish.place += fish.velocity * tickSeconds;
    fish.place.y = std::clamp(fish.place.y, surface, seabed);
    if (fish.place.x < -offstage || fish.place.x > seaSize.x + offstage) {
        release(fish);
    }
}

void SharkGame::moveBubbles()
{
    m_untilBubble -= tickSeconds;
    if (m_untilBubble <= 0) {
        m_untilBubble = m_dice.between(0.9, 2.1) / square(pace());
        // Some rise from under the shark, so that no corner is safe to rest in.
        const double x = m_dice.chance(0.2 / pace()) ? m_shark.mouth.x + m_dice.between(-90, 90)
                                                     : m_dice.between(0, seaSize.x);
        const double radius = m_dice.between(17, 31);
        m_bubbles.push_back({{x, seaSize.y + radius}, radius, m_dice.between(0, 2 * std::numbers::pi)});
    }
    for (Bubble& bubble : m_bubbles) {
        const double rise = (50 + 2.6 * bubble.radius) * std::sqrt(pace());
        bubble.place += Vec2{30 * std::sin(2 * seconds() + bubble.rhythm), -rise} * tickSeconds;
    }
    std::erase_if(m_bubbles, [](const Bubble& bubble) { return bubble.place.y < -bubble.radius; });
}

void SharkGame::eat(const Shark& before)
{
    for (Fish& fish : m_fish) {
        const double reach = biteRadius + 0.6 * habitsOf(fish.species).size;
        if (fish.isPresent() && nearestApproach(before.mouth, m_shark.mouth, fish.place) < reach) {
            const int worth = worthOf(fish.species);
            m_score += worth;
            changeLife(fish.place, worth);
            release(fish);
            fish.absence = 1 + worth * m_dice.between(0.6, 1);
        }
    }
}

void SharkGame::burst(const Shark& before)
{
    // The fins and tail are too thin to burst a bubble.
    constexpr std::array trunk{0.0, 0.15, 0.3, 0.45};
    std::erase_if(m_bubbles, [&](const Bubble& bubble) {
        const bool hit = std::ranges::any_of(trunk, [&](double share) {
            return nearestApproach(before.pointAt(share), m_shark.pointAt(share), bubble.place) <
                   bodyRadius + bubble.radius;
        });
        if (hit) {
            changeLife(bubble.place, -bubbleCost);
        }
        return hit;
    });
}

void SharkGame::changeLife(Vec2 place, int change)
{
    m_life = std::clamp(m_life + change, 0, fullLife);
    m_events.push_back({place, change});
}

} // namespace snooker::arcade
