#include "core/formats/level_json.h"
#include "tests/core/arcade/pilot/pilot.h"
#include "tests/support/cases.h"

#include <QDir>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace snooker::arcade {
namespace {

using testing::HasSubstr;

std::vector<std::shared_ptr<const SnakeLevel>> shippedLevels()
{
    std::vector<std::shared_ptr<const SnakeLevel>> levels;
    for (const QFileInfo& file : QDir(SNOOKER_LEVELS).entryInfoList(QDir::Files, QDir::Name)) {
        levels.push_back(std::make_shared<SnakeLevel>(readLevelFile(file.filePath())));
    }
    return levels;
}

SnakeGame playedOut(SnakeGame game)
{
    while (game.phase() == SnakeGame::Phase::Gliding) {
        const std::vector<SnakeMove> moves = planAhead(game);
        if (moves.empty()) {
            break;
        }
        for (const SnakeMove& move : moves) {
            play(game, move);
        }
    }
    return game;
}

TEST(ShippedLevels, AreATutorialAndSixMoreInBothLanguages)
{
    const auto levels = shippedLevels();
    ASSERT_EQ(levels.size(), 7);
    EXPECT_NE(SnakeGame(levels.front(), 1).hint(), nullptr);
    for (const auto& level : levels) {
        EXPECT_NE(level->name.chinese, level->name.english);
        EXPECT_NE(level->story.chinese, level->story.english);
        for (const HintZone& hint : level->hints) {
            EXPECT_NE(hint.text.chinese, hint.text.english);
        }
    }
}

TEST(ShippedLevels, CanEachBePlayedToTheGoalWithoutACrash)
{
    for (const auto& level : shippedLevels()) {
        for (const std::uint64_t seed : {1, 2, 3}) {
            const SnakeGame game = playedOut({level, seed});
            EXPECT_EQ(game.phase(), SnakeGame::Phase::Won) << level->name.english << ", seed " << seed;
            EXPECT_EQ(game.lives(), SnakeGame::startLives);
        }
    }
}

class LevelFile : public testing::Test {
protected:
    SnakeLevel read(const QByteArray& content) const
    {
        test::writeFile(folder.filePath("level.json"), content);
        return readLevelFile(folder.filePath("level.json"));
    }
    std::string errorWith(const QByteArray& from, const QByteArray& to) const
    {
        return test::errorFrom([&] { read(QByteArray(text).replace(from, to)); });
    }
    /// With the rows as the whole map, and nothing to gather.
    QByteArray withMap(const QByteArrayList& rows) const
    {
        return text.left(text.indexOf("\"goal\"")) + R"("goal": {}, "map": [")" + rows.join("\",\"") + "\"]}";
    }

    QTemporaryDir folder;
    QByteArray text = R"({
        "format": "snooker-snake-level", "version": 1,
        "name": {"en": "Yard"}, "story": {"en": "Once."}, "scenery": "ice",
        "goal": {"coins": 1, "strips": 1},
        "map": ["#fs-| ##o",
                "...>o$$E#"],
        "hints": [{"column": 3, "row": 1, "width": 2, "height": 1, "text": {"en": "Go."}}]})";
};

TEST_F(LevelFile, ReadsTheSameAfterAnEditorHasSavedIt)
{
    const QByteArray edited = "\xEF\xBB\xBF" + QByteArray(text)
                                                   .replace("\n", "\r\n")
                                                   .replace("\"ice\"", "\"Ice\"")
                                                   .replace("#fs", "#FS")
                                                   .replace("o$$E", "O$$e");
    for (const SnakeLevel& level : {read(text), read(edited)}) {
        std::vector<Tile> top(6);
        std::ranges::generate(top, [&, x = 0]() mutable { return level.field[{x++, 1}].tile; });
        using enum Tile;
        EXPECT_EQ(top, (std::vector{Wall, Fast, Slow, CurtainEastWest, CurtainNorthSouth, Hole}));
        EXPECT_EQ(level.start, (Cell{3, 0}));
        EXPECT_EQ(level.heading, east);
        EXPECT_EQ(level.scenery, Scenery::Ice);
        EXPECT_EQ(level.stripSizes, std::vector{2});
        EXPECT_TRUE(level.hints.at(0).contains({4, 0}));
        EXPECT_FALSE(level.hints.at(0).contains({4, 1}));
    }
}

TEST_F(LevelFile, NamesWhatIsWrongWithIt)
{
    const std::vector<std::array<const char*, 3>> faults{
        {"\"ice\",", "\"ice\"", R"(not valid JSON: unexpected '"goal": {"coins"', at line 4, column 9)"},
        {"\"coins\"", "\"coin\"", "goal.coin is not a known key; those here are: coins, strips"},
        {"\"strips\"", "\"Coins\"", "\"Coins\" is given twice"},
        {"snake-level", "drill", "format must be"},
        {"\"story\"", "\"tale\"", "story is missing"},
        {"\"map\"", "\"plan\"", "map is missing"},
        {"\"ice\"", "\"fire\"", "scenery must be one of: baize, cellar"},
        {"#fs", "#f?", "map[0] has \"?\" in column 2"},
        {"#fs", "#f蛇", "map[0] has \"蛇\" in column 2"},
        {"E#", "E", "map[1] is 8 cells long, but the first row is 9"},
        {">", ".", "must have one start (^, v, < or >), but has 0"},
        {"...>", "v..>", "but has 2"},
        {"...>", "#..>", "must have floor for one cell ahead of the start and 3 behind it"},
        {"$E", "#E", "has no exit (E) that can be reached"},
        {"\"coins\": 1", "\"coins\": 2", "goal.coins is 2, but only 1 can be reached"},
        {"\"strips\": 1", "\"strips\": 2", "goal.strips is 2, but only 1 can be reached"},
        {R"("scenery": "ice")", "\"scatter\": 1", "scatter must be a whole number from 0 to 0"},
        {"\"width\": 2", "\"width\": 7", "hints[0].width must be a whole number from 1 to 6"}};
    for (const auto& [from, to, message] : faults) {
        EXPECT_THAT(errorWith(from, to), HasSubstr(message));
    }
}

TEST(LevelGoal, IsReadWhateverTheCaseOfItsKeys)
{
    const Haul goal = readLevelFile(test::dataPath("faults/level-capital-goal.json")).goal;
    EXPECT_EQ(goal.coins, 1);
    EXPECT_EQ(goal.strips, 1);
}

TEST(LevelGoal, IsNothingIfLeftOut)
{
    EXPECT_TRUE(Haul().covers(readLevelFile(test::dataPath("faults/level-no-goal.json")).goal));
}

TEST(VersionOneLevel, StillOpens)
{
    const SnakeLevel level = readLevelFile(test::dataPath("v1/level.json"));
    EXPECT_EQ(level.name.chinese, "走廊");
    EXPECT_EQ(level.goal.strips, 1);
    EXPECT_EQ(level.hints.at(0).text.english, "Go on.");
}

TEST_F(LevelFile, MayBe256CellsEachWayAndNoMore)
{
    const auto errorFor = [&](int width, int height) {
        QByteArrayList rows(height, QByteArray(width, '.'));
        rows.front().replace(3, 2, ">E");
        return test::errorFrom([&] { read(withMap(rows)); });
    };
    EXPECT_EQ(errorFor(256, 256), "");
    EXPECT_EQ(errorFor(257, 9), "map is 257×9 cells, and the most is 256×256");
    EXPECT_EQ(errorFor(9, 257), "map is 9×257 cells, and the most is 256×256");
}

} // namespace
} // namespace snooker::arcade
