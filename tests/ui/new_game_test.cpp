#include "tests/support/players.h"
#include "tests/ui/window_fixture.h"

#include <QLineEdit>
#include <QTest>

namespace snooker::test {
namespace {

using NewGame = WindowTest;

TEST_F(NewGame, ThreeClicksPickTheGameTheOpponentAndTheLengthAndStart)
{
    click("Play the computer");
    click("Six Reds");
    click("Professional");
    click("Best of 5");
    EXPECT_EQ(match().setup().rules.game, sixReds);
    EXPECT_EQ(match().setup().players[1].computer->level, Level::Professional);
    EXPECT_EQ(match().setup().bestOf, 5);
}

TEST_F(NewGame, EnterStartsTheSameMatchAsLastTime)
{
    click("Play the computer");
    click("Amateur");
    click("Best of 3");
    launch();
    click("Play the computer");
    press(Qt::Key_Return);
    EXPECT_EQ(match().setup().players[1].computer->level, Level::Amateur);
    EXPECT_EQ(match().setup().bestOf, 3);
}

TEST_F(NewGame, AllElseIsBehindMoreAndALongMatchGetsAButton)
{
    click("Play the computer");
    EXPECT_FALSE(has("Shot clock"));
    click("More");
    select("Shot clock", "30 seconds");
    select("Style", "Cautious");
    select("Frames", "Best of 19");
    select("Table", "Tournament");
    click("Back");
    EXPECT_FALSE(has("Shot clock"));
    click("Best of 19");
    EXPECT_EQ(match().setup().bestOf, 19);
    EXPECT_EQ(match().setup().table, TablePreset::Tournament);
    EXPECT_EQ(match().setup().rules.shotClock, 30);
    EXPECT_EQ(match().setup().players[1].computer->style, Style::Cautious);
}

TEST_F(NewGame, TypingGoesToTheNameFromTheStartAndFromACard)
{
    click("Play the computer");
    press(Qt::Key_A);
    click("Champion");
    press(Qt::Key_L);
    EXPECT_EQ(find<QLineEdit>("Name of player 1")->text(), "al");
    find("Champion")->setFocus();
    for (const Qt::Key key : {Qt::Key_B, Qt::Key_O, Qt::Key_Return}) {
        press(key);
    }
    EXPECT_EQ(match().setup().players[0].name, "bo");
}

TEST_F(NewGame, AClickOnTheSecondNameLetsTypingReplaceIt)
{
    click("Two players");
    auto* name = find<QLineEdit>("Name of player 2");
    EXPECT_FALSE(name->hasSelectedText());
    QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {},
                      name->mapTo(window.get(), name->rect().center()));
    settle();
    press(Qt::Key_B);
    EXPECT_EQ(name->text(), "b");
}

TEST_F(NewGame, TheArrowsMoveTheMarkAlongTheCards)
{
    click("Play the computer");
    find("Beginner")->setFocus();
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return}) {
        press(key);
    }
    EXPECT_EQ(match().setup().players[1].computer->level, Level::Club);
}

TEST_F(NewGame, AFirstGameForTwoIsCasualAndTheNextIsAsChosen)
{
    click("Two players");
    click("Start");
    EXPECT_EQ(match().setup().rules.game, casual);
    press(Qt::Key_N, Qt::ControlModifier);
    click("Official");
    click("Start");
    launch();
    window->start(Mode::Versus);
    EXPECT_EQ(match().setup().rules.game, official);
}

} // namespace
} // namespace snooker::test
