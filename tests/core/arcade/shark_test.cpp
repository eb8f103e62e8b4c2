#include "core/arcade/shark_game.h"
#include "tests/core/arcade/pilot/pilot.h"

#include <gmock/gmock.h>

#include <set>

namespace snooker::arcade {
namespace {

constexpr Vec2 middle = seaSize / 2;

void wait(SharkGame& game, double seconds)
{
    for (long tick = std::lround(seconds * ticksPerSecond); tick > 0; --tick) {
        game.tick();
    }
}

SharkGame playedOut(std::uint64_t seed)
{
    SharkGame game(seed);
    while (!game.isOver() && game.seconds() < 1200) {
        game.swimTo(nearestMeal(game));
        wait(game, 0.25);
    }
    return game;
}

TEST(Shark, EightKindsOfFishSwimBothWays)
{
    std::set<std::pair<int, bool>> seen;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        SharkGame game(seed);
        wait(game, 1);
        for (const Fish& fish : game.fish()) {
            seen.emplace(worthOf(fish.species), fish.velocity.x > 0);
        }
    }
    EXPECT_EQ(seen.size(), 16);
    EXPECT_EQ(seen.begin()->first, 1);
    EXPECT_EQ(seen.rbegin()->first, 8);
}

TEST(Shark, AFishGivesItsWorthInScoreAndLifeAndReturnsLater)
{
    for (int kind = 0; kind < speciesCount; ++kind) {
        SharkGame game(1, {{static_cast<Species>(kind), middle + Vec2{300, 0}}}, {{middle, 20}});
        game.tick();
        EXPECT_EQ(game.life(), 70);
        game.swimTo(middle + Vec2{600, 0});
        wait(game, 0.5);
        EXPECT_EQ(game.score(), kind + 1);
        EXPECT_EQ(game.life(), 70 + kind + 1);
        EXPECT_FALSE(game.fish().front().isPresent());
        wait(game, 9);
        EXPECT_TRUE(game.fish().front().isPresent());
    }
}

TEST(Shark, LifeStopsAtOneHundred)
{
    SharkGame game(1, {{Species::Tuna, middle}}, {});
    game.tick();
    EXPECT_EQ(game.score(), 7);
    EXPECT_EQ(game.life(), 100);
}

TEST(Shark, TheFourthBubbleEndsTheGame)
{
    SharkGame game(1, {}, std::vector<Bubble>(4, {middle + Vec2{0, 80}, 20}));
    wait(game, 1);
    EXPECT_EQ(game.life(), 0);
    EXPECT_TRUE(game.isOver());
    EXPECT_LT(game.seconds(), 1);
}

TEST(Shark, AFlickSkipsNeitherFishNorBubble)
{
    // Off the line by nearly all that still touches, so that only the nearest point of the path does.
    for (int x = 960; x < 1400; x += 3) {
        const double along = x;
        SharkGame game(1, {{Species::Sardine, {along, middle.y + 37}}}, {{{along, middle.y - 24}, 17}});
        game.swimTo({1e6, middle.y});
        wait(game, 0.5);
        ASSERT_EQ(game.score(), 1) << x;
        ASSERT_LE(game.life(), 71) << x;
    }
}

TEST(Shark, FacesTheWayItSwimsAndStaysInTheSea)
{
    SharkGame game(1, {}, {});
    for (const double way : {-1, 1}) {
        game.swimAlong({way, -1});
        wait(game, 3.5);
        EXPECT_NEAR(game.shark().facing, way, 0.01);
        EXPECT_NEAR(game.shark().mouth.x, middle.x + way * (middle.x - 25), 25);
        EXPECT_GT(game.shark().mouth.y, 0);
    }
}

TEST(Shark, ThePaceGrowsUntilTheGameEndsAndASeedRepeatsIt)
{
    const SharkGame game = playedOut(1);
    EXPECT_TRUE(game.isOver());
    EXPECT_GT(game.pace(), 1);
    EXPECT_EQ(playedOut(1).score(), game.score());
    EXPECT_NE(playedOut(2).seconds(), game.seconds());
}

} // namespace
} // namespace snooker::arcade
