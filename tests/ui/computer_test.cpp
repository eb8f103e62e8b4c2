#include "tests/support/players.h"
#include "tests/ui/window_fixture.h"
#include "ui/kit/words.h"

namespace snooker::test {
namespace {

using testing::HasSubstr;

class AgainstTheComputer : public WindowTest {
protected:
    static MatchSetup against(Level level)
    {
        MatchSetup setup = setupFor(official);
        setup.players[1] = {.computer = Computer{level}};
        return setup;
    }
    static FrameState easyFinish(int striker)
    {
        return {.balls = {{Ball::White, {1.2, 0.3}}, {pinkBall, {1.55, 0.65}}, {blackBall, {1.6, -0.7}}},
                .striker = striker,
                .on = BallOn::Pink};
    }
};

TEST_F(AgainstTheComputer, ItsCueLinesUpAndStrikesAndItCanBeSpedUpOrSkipped)
{
    playFrom(easyFinish(1), against(Level::Champion));
    waitUntil([&] { return panel().isAnimating(); });
    EXPECT_EQ(panel().view().scene().cue->colour, CueColour::Black);
    click("Speed up");
    EXPECT_GT(panel().playbackSpeed(), 2);
    click("Skip to my turn");
    waitUntil([&] { return !dialogTitle().empty(); });
    EXPECT_EQ(dialogTitle(), "Computer (Champion) wins");
    click("Hero board");
    openTab("Computer");
    EXPECT_THAT(visibleText(), HasSubstr("Ann|–|–|–|–|0–1"));
}

TEST_F(AgainstTheComputer, ItsSpinAndPowerShowWhileItPlays)
{
    playFrom(easyFinish(1), against(Level::Champion));
    waitUntil([&] { return panel().isAnimating(); });
    const Shot shot = match().lastMove().play.shot;
    clickAt(find("Power"), {5, 30});
    EXPECT_EQ(find("Power")->accessibleDescription(), Words::percent(powerForSpeed(shot.speed)));
    EXPECT_EQ(find("Spin")->accessibleDescription(), Words::spin(shot));
    click("Skip to my turn");
    EXPECT_EQ(panel().aim().cueing(), std::nullopt);
}

TEST_F(AgainstTheComputer, ItsVisitsAreFastFromTheStartIfThatIsPreferred)
{
    settings().set(&Preferences::fastVisits, true);
    playFrom(easyFinish(1), against(Level::Champion));
    waitUntil([&] { return panel().isAnimating(); });
    EXPECT_EQ(panel().playbackSpeed(), 4);
    settings().set(&Preferences::fastVisits, false);
    EXPECT_EQ(panel().playbackSpeed(), 1);
    click("Speed up");
    settings().set(&Preferences::muted, true);
    EXPECT_EQ(panel().playbackSpeed(), 4) << "Another setting does not undo the button";
}

TEST_F(AgainstTheComputer, AVisitsSummaryStaysWhileItReplies)
{
    playFrom(easyFinish(0), against(Level::Champion));
    emit panel().shotChosen({.shot = {.angle = 45, .speed = 0.5}}, false);
    panel().finishAnimation();
    const QString summary = Commentary::visit(match().setup(), match().moves());
    ASSERT_TRUE(summary.startsWith("Ann: a "));
    waitUntil([&] { return panel().isAnimating(); });
    EXPECT_THAT(visibleText(), HasSubstr(summary.toStdString()));
}

TEST_F(AgainstTheComputer, ASkippedVisitIsSummedUp)
{
    playFrom(easyFinish(1), against(Level::Champion));
    click("Skip to my turn");
    waitUntil([&] { return !dialogTitle().empty(); });
    press(Qt::Key_Escape);
    EXPECT_THAT(visibleText(), HasSubstr("Computer (Champion): a break of 13 to finish."));
    EXPECT_TRUE(has("Result (Enter)"));
}

TEST_F(AgainstTheComputer, ItWaitsThroughAPauseAndOnlyThePersonCanResign)
{
    window->showScreen(new MatchScreen(
        window->services(),
        SavedMatch{Match(against(Level::Champion), {}, {{.ruling = {.next = easyFinish(1)}}})}));
    window->services().actions[Action::Resign]->trigger();
    settle();
    EXPECT_EQ(match().moves().size(), 1);
    EXPECT_FALSE(has("Computer (Champion)"));
    click("Resign");
    EXPECT_EQ(match().winner(), 1);
}

TEST_F(AgainstTheComputer, TwoComputersCanBeWatched)
{
    click("Play the computer");
    click("Watch two computers…");
    click("Start");
    waitUntil([&] { return panel().isAnimating(); });
    EXPECT_FALSE(match().isRanked(0));
    EXPECT_TRUE(has("Skip the frame"));
}

TEST_F(AgainstTheComputer, AHintWarnsFirstExplainsItselfAndCanSetTheCue)
{
    playFrom(easyFinish(0), against(Level::Beginner));
    press(Qt::Key_H);
    click("Cancel");
    EXPECT_TRUE(match().isRanked(0));
    press(Qt::Key_H);
    click("Show the hint");
    waitUntil([&] { return has("Set the cue"); });
    EXPECT_FALSE(match().isRanked(0));
    EXPECT_THAT(visibleText(), testing::ContainsRegex("Pot the pink: [0-9]+% chance. Power [0-9]+%, spin: "));
    EXPECT_TRUE(panel().view().scene().hint);

    click("Set the cue");
    press(Qt::Key_Space);
    finishShot();
    EXPECT_EQ(match().state().scores[0], 6);
    press(Qt::Key_H);
    EXPECT_EQ(dialogTitle(), "");
}

TEST_F(AgainstTheComputer, ReviewSetsABadShotBesideTheBetterOne)
{
    playFrom(easyFinish(0), setupFor(official));
    shoot({.shot = {.angle = 200, .speed = 0.3}});
    finishShot();
    click("Resign");
    click("Resign");
    click("Review");
    click("Ann");
    waitUntil([&] { return has("Costliest shots"); });
    EXPECT_THAT(visibleText(),
                testing::AllOf(HasSubstr("no ball hit with pink on"), HasSubstr("Pot the pink")));
}

} // namespace
} // namespace snooker::test
