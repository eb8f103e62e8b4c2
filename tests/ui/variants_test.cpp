#include "core/games/snooker/placing.h"
#include "tests/support/players.h"
#include "tests/ui/window_fixture.h"

#include <QComboBox>

namespace snooker::test {
namespace {

using testing::HasSubstr;
using OtherGames = WindowTest;

TEST_F(OtherGames, ChoicesThatAGameFixesAreGreyedOutAndKeptForTheNext)
{
    click("Two players");
    click("More");
    select("Frames", "Best of 5");
    click("Back");
    select("Rules", "Shoot Out");
    EXPECT_FALSE(has("Best of 5"));
    click("More");
    EXPECT_FALSE(find<QComboBox>("Frames")->isEnabled());
    click("Start");
    EXPECT_EQ(match().setup().rules.game, shootOut);
    EXPECT_EQ(match().setup().bestOf, 1);

    window->showMainMenu();
    click("Two players");
    select("Rules", "Six Reds");
    click("More");
    EXPECT_EQ(find<QComboBox>("Frames")->currentText(), "Best of 5");
    EXPECT_FALSE(find<QComboBox>("Reds")->isEnabled());
}

TEST_F(OtherGames, AShootOutBeginsWithALagAndAChoiceOfBreak)
{
    playFrom(shootOut->opening({shootOut}, 1), setupFor(shootOut));
    EXPECT_THAT(visibleText(), HasSubstr("Lag for the break"));
    for (const double speed : {1.5, 0.3}) {
        shoot({{.speed = speed}, usualPlaceInD});
        finishShot();
    }
    EXPECT_THAT(visibleText(), HasSubstr("Bo’s lag is void"));
    EXPECT_THAT(visibleText(), HasSubstr("Ann wins the lag."));
    click("Opponent breaks");
    EXPECT_THAT(visibleText(), HasSubstr("Ann wins the lag and gives away the break-off."));
    EXPECT_EQ(match().state().striker, 1);
    EXPECT_EQ(panel().strip().content().middle.value, "10:00");
}

TEST_F(OtherGames, AWhiteInHandAnywhereGoesWhereItIsClicked)
{
    FrameState state = sixReds->rack({sixReds}, 1);
    state.handArea = HandArea::Anywhere;
    playFrom(state, setupFor(sixReds));
    EXPECT_FALSE(panel().view().scene().showD);
    shoot({{.speed = 1}, Vec2{0.5, 0.4}});
    EXPECT_LT(distance(match().lastMove().play.placed.value(), {0.5, 0.4}), 0.01);
}

TEST_F(OtherGames, EachHasItsHelpAndItsPlaceOnTheHeroBoard)
{
    playFrom(shootOut->rack({shootOut}, 1), setupFor(shootOut));
    click("Resign");
    click("Resign");
    click("Hero board");
    openTab("Players");
    EXPECT_THAT(visibleText(), HasSubstr("Bo|1516"));
    select("Game", "Snooker");
    EXPECT_THAT(visibleText(), testing::Not(HasSubstr("Bo|1516")));

    for (const auto& [game, page] : {std::pair(sixReds, "Six Reds"), {shootOut, "Shoot Out"}}) {
        playFrom(game->rack({game}, 1), setupFor(game));
        press(Qt::Key_F1);
        EXPECT_TRUE(has(page));
    }
}

TEST_F(OtherGames, ADragThatOutlastsTheShotClockPlaysNoStrokeForTheOpponent)
{
    FrameState state = casual->rack({casual}, 1);
    state.balls.place(Ball::White, {0, 0.4});
    state.inHand = false;
    MatchSetup setup = setupFor(casual);
    setup.rules.shotClock = 1;
    playFrom(state, setup);
    pointAt({1, 0.4});
    mouse(&panel().view(), QEvent::MouseButtonPress, pixelAt({1, 0.4}));
    mouse(&panel().view(), QEvent::MouseMove, pixelAt({0.2, 0.4}));
    waitUntil([&] { return match().moves().size() > 1 && panel().isAiming(); });
    mouse(&panel().view(), QEvent::MouseButtonRelease, pixelAt({0.2, 0.4}));
    EXPECT_EQ(match().lastMove().kind, MoveKind::TimeOut);
}

} // namespace
} // namespace snooker::test
