#include "core/arcade/snake_game.h"
#include "core/arcade/tour.h"
#include "tests/core/arcade/pilot/pilot.h"

#include <gmock/gmock.h>

namespace snooker::arcade {
namespace {

using Phase = SnakeGame::Phase;

SnakeGame gameOn(const std::vector<std::string>& rows, Haul goal = {}, std::uint64_t seed = 1)
{
    auto level = std::make_shared<SnakeLevel>(layOut(rows));
    level->goal = goal;
    return {level, seed};
}

SnakeGame openField()
{
    std::vector<std::string> rows(21, std::string(21, '.'));
    rows[10][10] = '>';
    return gameOn(rows);
}

void wait(SnakeGame& game, double seconds)
{
    for (long tick = std::lround(seconds * ticksPerSecond); tick > 0; --tick) {
        game.tick();
    }
}

void glide(SnakeGame& game, int cells)
{
    for (int cell = 0; cell < cells; ++cell) {
        play(game, {});
    }
}

void getOverCrash(SnakeGame& game)
{
    ASSERT_EQ(game.phase(), Phase::Stunned);
    while (game.phase() == Phase::Stunned) {
        game.tick();
    }
}

TEST(Tour, AnotherGoIsAtTheSameLevelUntilTheLastIsWon)
{
    Tour tour{{nullptr, nullptr, nullptr}, 1};
    EXPECT_EQ(tour.again(true).at, 1);
    tour.at = 2;
    EXPECT_EQ(tour.again(false).at, 2);
    EXPECT_EQ(tour.again(true).at, 0);
}

TEST(Ticker, LosesNoTimeBetweenFrames)
{
    Ticker ticker;
    int ticks = 0;
    for (int frame = 0; frame < 1440; ++frame) {
        ticks += ticker.ticksIn(1.0 / 144);
    }
    EXPECT_NEAR(ticks, 10 * ticksPerSecond, 1);
}

TEST(Snake, GoesTwoFourOrEightCellsASecond)
{
    for (const auto& [pace, cells] : {std::pair{Pace::Slow, 2}, {Pace::Normal, 4}, {Pace::Fast, 8}}) {
        SnakeGame game = openField();
        game.setPace(pace);
        wait(game, 1);
        EXPECT_EQ(game.snake().head(), (Cell{10 + cells, 10}));
    }
}

TEST(Snake, FastAndSlowTilesOverruleTheKeys)
{
    SnakeGame game = gameOn({"...>fs.."});
    play(game, {.pace = Pace::Slow});
    EXPECT_EQ(game.pace(), Pace::Fast);
    play(game, {.pace = Pace::Fast});
    EXPECT_EQ(game.pace(), Pace::Slow);
    play(game, {});
    EXPECT_EQ(game.pace(), Pace::Normal);
}

TEST(Snake, TurnsRelativeToItsHeading)
{
    SnakeGame game = openField();
    for (const auto& [turn, heading] :
         {std::pair{Turn::Left, north}, {Turn::Left, west}, {Turn::Right, north}, {Turn::Right, east}}) {
        const Cell from = game.snake().head();
        play(game, {turn});
        EXPECT_EQ(game.snake().head(), from + heading);
    }
}

TEST(Snake, QueuesOneTurnBehindTheNext)
{
    SnakeGame game = openField();
    glide(game, 1);
    for (int press = 0; press < 3; ++press) {
        game.turn(Turn::Left);
    }
    glide(game, 4);
    EXPECT_EQ(game.snake().head(), (Cell{8, 11}));
}

TEST(Snake, TakesASlightlyLateTurnWithoutAJump)
{
    SnakeGame game = openField();
    wait(game, 0.325); // Three tenths of a cell past a centre.
    Vec2 last = game.snake().pointAt(0);
    game.turn(Turn::Right);
    for (int tick = 0; tick < ticksPerSecond; ++tick) {
        game.tick();
        const Vec2 now = game.snake().pointAt(0);
        ASSERT_LT(distance(now, std::exchange(last, now)), 0.05);
    }
    EXPECT_EQ(game.snake().head().x, 11);
}

TEST(Snake, ScoresCoinsAndStripsByTheMultiplier)
{
    SnakeGame game = gameOn({"...>o$$$o$."});
    glide(game, 3);
    EXPECT_EQ(game.purse().score, 10 + 5 + 5);
    EXPECT_EQ(game.purse().multiplier, 1);
    EXPECT_EQ(game.snake().length(), Snake::startLength + 1);
    glide(game, 1);
    EXPECT_EQ(game.purse().multiplier, 2);
    EXPECT_EQ(game.snake().length(), Snake::startLength + 2);
    glide(game, 2);
    EXPECT_EQ(game.purse().score, 25 + 20 + 10);
    EXPECT_EQ(game.purse().multiplier, 3);
}

TEST(Snake, ACrashCostsALifeTheMultiplierAndTheLengthAndTurnsItToSafety)
{
    for (const auto& [row, hazard] : {std::pair{"...>o$.#", Hazard::Wall}, {"...>o$. ", Hazard::Hole}}) {
        SnakeGame game = gameOn({"######.#", row, "######.#", "######.#"});
        glide(game, 4);
        EXPECT_EQ(game.hazard(), hazard);
        getOverCrash(game);
        EXPECT_EQ(game.lives(), 2);
        EXPECT_EQ(game.purse().score, 15);
        EXPECT_EQ(game.purse().multiplier, 1);
        EXPECT_EQ(game.snake().length(), Snake::startLength);
        EXPECT_EQ(game.snake().head(), (Cell{6, 2}));
        EXPECT_EQ(game.snake().heading(), south);
    }
}

TEST(Snake, TurnsRoundInADeadEndAndIsLostWithItsThirdLife)
{
    SnakeGame game = gameOn({"#...>...#"});
    for (const Cell heading : {west, east}) {
        glide(game, 9);
        getOverCrash(game);
        EXPECT_EQ(game.snake().heading(), heading);
    }
    glide(game, 9);
    getOverCrash(game);
    EXPECT_EQ(game.phase(), Phase::Lost);
}

TEST(Snake, BitesItsBodyButCanChaseItsTail)
{
    for (const auto& [row, lives] : {std::pair{"...>....", 3}, {"...>oo..", 2}}) {
        SnakeGame game = gameOn({"........", row});
        glide(game, 3);
        for (int turn = 0; turn < 8; ++turn) {
            play(game, {Turn::Left});
        }
        EXPECT_EQ(game.lives(), lives);
    }
}

TEST(Snake, CrossesACurtainOnlyBetweenVolleys)
{
    const Cell curtain{6, 0};
    int shot = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        SnakeGame game = gameOn({"......|......", "......|......", "...>..|......"}, {}, seed);
        bool underFire = false;
        while (game.phase() == Phase::Gliding && game.snake().head().x < 10) {
            game.tick();
            underFire |= game.snake().head() == curtain && game.volleyAt(curtain) == Volley::Firing;
        }
        ASSERT_EQ(game.lives(), underFire ? 2 : 3);
        if (underFire) {
            ++shot;
            getOverCrash(game);
            EXPECT_EQ(game.snake().head(), curtain + west);
            EXPECT_EQ(game.snake().heading(), east);
            glide(game, 3);
            EXPECT_EQ(game.lives(), 2);
        }
    }
    EXPECT_THAT(shot, testing::AllOf(testing::Gt(5), testing::Lt(30)));
}

TEST(Snake, ACurtainWarnsBeforeEachVolley)
{
    const Cell curtain{0, 1};
    SnakeGame game = gameOn({"-" + std::string(39, '.'), "...>" + std::string(36, '.')});
    std::vector<Volley> beforeFiring;
    while (game.seconds() < 6) {
        const Volley before = game.volleyAt(curtain);
        game.tick();
        if (before != Volley::Firing && game.volleyAt(curtain) == Volley::Firing) {
            beforeFiring.push_back(before);
        }
    }
    EXPECT_THAT(beforeFiring, testing::ElementsAre(Volley::Warning, Volley::Warning));
}

TEST(Snake, TheExitOpensWhenTheGoalIsMet)
{
    SnakeGame game = gameOn({"...>EoE$E."}, {.coins = 1, .strips = 1});
    glide(game, 4);
    EXPECT_EQ(game.phase(), Phase::Gliding);
    glide(game, 1);
    EXPECT_EQ(game.phase(), Phase::Won);
}

TEST(Snake, ASeedPlacesTheScatteredCoins)
{
    auto level = std::make_shared<SnakeLevel>(openField().level());
    level->scatteredCoins = 9;
    const auto coinsFor = [&](std::uint64_t seed) {
        const SnakeGame game(level, seed);
        std::vector<Cell> cells = level->reachableCells();
        std::erase_if(cells, [&](Cell cell) { return game.field()[cell].prize != Prize::Coin; });
        return cells;
    };
    EXPECT_EQ(coinsFor(1).size(), 9);
    EXPECT_EQ(coinsFor(1), coinsFor(1));
    EXPECT_NE(coinsFor(1), coinsFor(2));
}

} // namespace
} // namespace snooker::arcade
