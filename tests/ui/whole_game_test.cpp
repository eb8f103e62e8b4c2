#include "tests/support/players.h"
#include "tests/ui/window_fixture.h"

#include <QTableWidget>
#include <QTest>

namespace snooker::test {
namespace {

using testing::HasSubstr;

class WholeGame : public WindowTest {
protected:
    void playStroke() const
    {
        const FrameState state = match().state();
        shoot(eagerPlay(match().equipment(), match().setup().rules, state));
        if (!panel().isAnimating()) {
            press(Qt::Key_7); // Asked to nominate
            press(Qt::Key_Space);
        }
    }

    void playToTheEnd() const
    {
        while (!match().lastMove().ruling.end) {
            if (match().stage() == Match::Stage::Choice) {
                press(Qt::Key_1);
            } else {
                playStroke();
                ASSERT_NO_FATAL_FAILURE(finishShot());
            }
        }
        waitUntil([] { return !dialogTitle().empty(); });
    }

    /// Replaces the game on the table with the same one from a fixed seed.
    void seedGame() const
    {
        MatchSetup setup = match().setup();
        setup.seed = 1;
        setup.breaker = 0;
        window->showScreen(new MatchScreen(window->services(), setup));
        settle();
    }
};

TEST_F(WholeGame, Solo25EndsOnTheHeroBoardAndIsThereAfterARestart)
{
    click("Solo 25");
    type("Name of player 1", " 丁 <b>&%1 ");
    select("Table", "Tournament");
    click("Start");
    seedGame();
    playToTheEnd();

    const std::string score = std::to_string(match().state().scores[0]);
    EXPECT_EQ(std::ranges::count(match().moves(), MoveKind::Stroke, &Move::kind), 25);
    EXPECT_EQ(dialogTitle(), "丁 <b>&%1 scores " + score);
    EXPECT_THAT(visibleText(), HasSubstr("Number 1 on the hero board"));
    click("Hero board");
    EXPECT_TRUE(find<QTableWidget>("Solo 25")->item(0, 1)->font().bold());

    launch();
    EXPECT_FALSE(has("Continue"));
    click("Hero board");
    EXPECT_THAT(visibleText(), HasSubstr("1|丁 <b>&%1|" + score + "|"));
    select("Table", "Table: Club");
    EXPECT_THAT(visibleText(), testing::Not(HasSubstr("丁")));
}

TEST_F(WholeGame, TwoPlayersChooseCuesPauseInMidShotPlayAFrameAndResignTheNext)
{
    click("Cue");
    click("Player 1: Green");
    click("Player 2: Black");
    click("Close");
    click("Two players");
    type("Name of player 1", "Ann");
    type("Name of player 2", "Bo");
    select("Rules", "Casual");
    click("Start");
    seedGame();
    EXPECT_EQ(roster().findByName("Bo")->cue, CueColour::Black);

    playStroke();
    EXPECT_EQ(panel().view().scene().cue->colour, CueColour::Green);
    waitUntil([&] { return panel().shotTime() > 0.1; });
    EXPECT_FALSE(has("Resign"));
    press(Qt::Key_P);
    const std::vector<SceneBall> frozen = panel().view().scene().balls;
    waitUntil([&] { return !visibleText().contains("1:00"); });
    EXPECT_EQ(panel().view().scene().balls, frozen);
    click("Resume");
    waitUntil([&] { return panel().view().scene().balls != frozen; });
    finishShot();

    playToTheEnd();
    const bool annWon = match().winner() == 0;
    EXPECT_EQ(dialogTitle(), annWon ? "Ann wins" : "Bo wins");
    click("Play again");
    press(Qt::Key_End, Qt::ControlModifier);
    click(annWon ? "Bo" : "Ann");
    click("Resign");
    EXPECT_THAT(visibleText(), HasSubstr(annWon ? "Bo resigns" : "Ann resigns"));
    click("Main menu");

    launch();
    press(Qt::Key_H, Qt::ControlModifier);
    openTab("Players");
    EXPECT_THAT(visibleText(), HasSubstr(annWon ? "1|Ann|1531|2|0|" : "1|Bo|1531|2|0|"));
    click("Career");
    EXPECT_THAT(visibleText(), HasSubstr(annWon ? "Ann beat Bo" : "Bo beat Ann"));
}

TEST_F(WholeGame, AnOfficialMatchGoesFrameByFrame)
{
    click("Two players");
    select("Rules", "Official");
    click("More");
    select("Reds", "6");
    click("Best of 3");
    seedGame();
    playToTheEnd();
    EXPECT_THAT(dialogTitle(), HasSubstr("takes the frame"));
    EXPECT_THAT(visibleText(), HasSubstr("Safety success"));
    click("Next frame");
    EXPECT_THAT(visibleText(), HasSubstr("Player 2 to play"));
    click("Resign");
    click("Resign the match");
    EXPECT_EQ(dialogTitle(), "Player 1 wins the match");

    press(Qt::Key_Escape);
    press(Qt::Key_N, Qt::ControlModifier);
    click("Start");
    EXPECT_EQ(match().setup().bestOf, 3);
}

} // namespace
} // namespace snooker::test
