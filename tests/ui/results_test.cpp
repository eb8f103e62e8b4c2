#include "tests/support/cases.h"
#include "tests/support/players.h"
#include "tests/support/stored.h"
#include "tests/ui/window_fixture.h"
#include "ui/dialogs/celebration.h"
#include "ui/kit/words.h"
#include "ui/screens/replay_screen.h"

#include <QLabel>

namespace snooker::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Results : public WindowTest {
protected:
    static MatchSetup againstTheChampion()
    {
        MatchSetup setup = setupFor(official);
        setup.players[1] = {.computer = Computer{Level::Champion}};
        return setup;
    }
    static FrameState lastBlack(std::array<int, 2> scores)
    {
        return {
            .balls = {{Ball::White, {0, 0.5}}, {blackBall, {0, 0.8}}}, .scores = scores, .on = BallOn::Black};
    }
    void potTheBlack() const
    {
        shoot({.shot = {.angle = 90, .speed = 0.6}});
        finishShot();
        waitUntil([] { return !dialogTitle().empty(); });
    }
    /// Ann pots the last black at the end of a break.
    void finishABreak(const MatchSetup& setup, int points) const
    {
        std::vector<Move> moves{{.ruling = {.next = lastBlack({0, 0})}}};
        for (int score = 1; score <= points - valueOf(blackBall); ++score) {
            moves.push_back(
                {.kind = MoveKind::Stroke, .ruling = {.next = lastBlack({score, 0}), .points = 1}});
        }
        Match game(setup, {}, moves);
        game.noteAids(0, {.hints = true});
        window->showScreen(new MatchScreen(window->services(), SavedMatch{game}));
        settle();
        potTheBlack();
    }
    void resignAgainst(const MatchSetup& setup) const
    {
        playFrom(lastBlack({0, 0}), setup);
        click("Resign");
        click("Resign");
    }
    void takeAHint() const
    {
        press(Qt::Key_H);
        click("Show the hint");
    }
    std::string page(const QString& title) const
    {
        window->showHeroBoard({});
        settle();
        openTab(title);
        std::string text = visibleText();
        click("Close");
        return text;
    }
};

TEST_F(Results, AHintDoesNotExcuseALoss)
{
    playFrom(lastBlack({0, 5}), againstTheChampion());
    takeAHint();
    click("Resign");
    click("Resign");
    EXPECT_THAT(visibleText(), HasSubstr("The loss counts"));
    EXPECT_THAT(page("Computer"), HasSubstr("Ann|–|–|–|–|0–1"));
}

TEST_F(Results, AHintCostsAWinItsRanking)
{
    playFrom(lastBlack({5, 0}), againstTheChampion());
    takeAHint();
    potTheBlack();
    EXPECT_THAT(visibleText(), HasSubstr("Ann had help, so the win is not ranked."));
    EXPECT_THAT(page("Players"), Not(HasSubstr("Ann")));
}

TEST_F(Results, AGuideThatIsSeenBehindTheSettingsIsRecorded)
{
    setGuide(GuideLevel::Off);
    window->start(Mode::Solo);
    press(Qt::Key_Return);
    EXPECT_EQ(match().aids()[0].guide, GuideLevel::Off);
    press(Qt::Key_Comma, Qt::ControlModifier);
    for (const char* guide : {"Full paths", "Ghost ball", "No guide"}) {
        select("Aim guide", guide);
        EXPECT_NE(panel().view().scene().guideLevel, GuideLevel::Paths);
    }
    click("Close");
    EXPECT_EQ(match().aids()[0].guide, GuideLevel::Ghost);
}

TEST_F(Results, ACopyThatFinishesAfterAnotherSaysThatItIsNotRanked)
{
    window.reset();
    writeFile(folder.filePath("data/games.sqlite"), readFile(dataPath("faults/solo-one-stroke-left.sqlite")));
    launch();
    click("Continue");
    SavedMatch elsewhere = ask(store(), [](Records& records) {
        return records.matches.load(records.matches.unfinished().at(0).id);
    });
    submit(elsewhere.match, Play{.shot = {.angle = 123}});
    store().save(elsewhere);
    press(Qt::Key_Space);
    finishShot();
    waitUntil([] { return !dialogTitle().empty(); });
    EXPECT_THAT(visibleText(), HasSubstr("this copy is not ranked"));
    EXPECT_THAT(visibleText(), Not(HasSubstr("Safety")));
    EXPECT_THAT(page("Solo 25"), testing::AllOf(HasSubstr("1|Player 1|"), Not(HasSubstr("2|Player 1|"))));
}

TEST_F(Results, DiscardingAMatchSaysFirstThatItIsAResignation)
{
    breakOff(Mode::Solo);
    breakOff(Mode::Versus);
    press(Qt::Key_W, Qt::ControlModifier);
    click("Continue");
    click("Discard…");
    EXPECT_THAT(visibleText(), HasSubstr("discarding it is a resignation"));
    click("Player 2 resigns");
    click("Cancel");
    EXPECT_THAT(page("Players"), HasSubstr("1|Player 1|1516|1|0|"));
}

TEST_F(Results, AResignationAndAHeadStartAreMarked)
{
    playFrom(lastBlack({4, 0}), setupFor(official));
    click("Resign");
    click("Resign");
    EXPECT_THAT(page("Matches"), HasSubstr("Bo beat Ann|0–4, resigned|"));

    MatchSetup setup = againstTheChampion();
    setup.players[0].handicap = 98;
    playFrom(lastBlack({98, 0}), setup);
    potTheBlack();
    EXPECT_THAT(visibleText(), HasSubstr("Ann had a head start of 98."));
    EXPECT_THAT(page("Matches"), HasSubstr("Ann beat Computer (Champion)|105–0, head start|"));
}

TEST_F(Results, ABreakIsSetAgainstThePlayersOwnBest)
{
    for (const char* words : {"Your best break yet: 7.", "Your best break in this game: 7."}) {
        playFrom(lastBlack({0, 54}), againstTheChampion());
        potTheBlack();
        EXPECT_THAT(visibleText(), HasSubstr(words));
    }
}

TEST_F(Results, ShowTheRatingsAndTheRecords)
{
    playFrom(lastBlack({5, 0}), setupFor(official));
    potTheBlack();
    EXPECT_THAT(visibleText(),
                testing::AllOf(HasSubstr("1516  ▲ 16\nAnn’s rating"), HasSubstr("1484  ▼ 16\nBo’s rating"),
                               HasSubstr("Record break")));
    playFrom(lastBlack({5, 0}), setupFor(official));
    potTheBlack();
    EXPECT_THAT(visibleText(),
                testing::AllOf(HasSubstr("Ann’s highest rating yet"), Not(HasSubstr("Record break"))));
}

TEST_F(Results, AWinnerGetsConfettiThatComesToRest)
{
    resignAgainst(setupFor(official));
    EXPECT_TRUE(confettiFalls());
    waitUntil([&] { return !anyTimerRuns(); });
}

TEST_F(Results, NoConfettiFallsForAComputerOrWithReducedMotion)
{
    resignAgainst(againstTheChampion());
    EXPECT_FALSE(confettiFalls());
    settings().set(&Preferences::reducedMotion, true);
    resignAgainst(setupFor(official));
    EXPECT_FALSE(confettiFalls());
}

TEST_F(Results, ATossSettlesTheFirstBreakAndThenItIsTurnAbout)
{
    std::set<int> breakers;
    for (int toss = 0; toss < 64; ++toss) {
        breakers.insert(settings().setupFor(Lineup::Computer).breaker);
        EXPECT_EQ(settings().setupFor(Lineup::Solo).breaker, 0);
    }
    EXPECT_EQ(breakers.size(), 2);

    window->start(Mode::Versus);
    settle();
    const int first = match().state().striker;
    EXPECT_THAT(visibleText(), HasSubstr("Player " + std::to_string(first + 1) + " wins the toss"));
    click("Resign");
    click("Resign");
    click("Play again");
    EXPECT_EQ(match().state().striker, opponentOf(first));
}

TEST_F(Results, LeadToTheReplayAndTheHighlightsAndBack)
{
    playFrom(lastBlack({5, 0}), setupFor(official));
    potTheBlack();
    for (const QString way : {"Replay", "Highlights"}) {
        click(way);
        ASSERT_TRUE(qobject_cast<ReplayScreen*>(window->currentScreen()));
        EXPECT_EQ(find<QAbstractButton>("Highlights")->isChecked(), way == "Highlights");
        press(Qt::Key_Escape);
        EXPECT_EQ(dialogTitle(), "Ann wins");
    }
    click("Replay");
    press(Qt::Key_W, Qt::ControlModifier);
    EXPECT_EQ(dialogTitle(), "");
    EXPECT_TRUE(has("Hero board"));
}

TEST_F(Results, AFrameReplaysItselfAndOneWithNoStrokeOffersNoReplay)
{
    MatchSetup setup = setupFor(official);
    setup.bestOf = 7;
    playFrom(lastBlack({5, 0}), setup);
    potTheBlack();
    click("Next frame");
    click("Resign");
    click("Resign the frame");
    EXPECT_FALSE(has("Replay") || has("Highlights"));
    click("Next frame");
    shoot({.shot = {.angle = -2, .speed = 4}, .placed = Vec2{baulkLine, 0.15}});
    finishShot();
    click("Resign");
    click("Resign the frame");
    click("Replay");
    EXPECT_EQ(find("Frame")->property("currentText").toString(), "Frame 3");
}

TEST_F(Results, HonourAMaximumOrACenturyThatIsNotRanked)
{
    MatchSetup setup = setupFor(sixReds);
    setup.players[1] = {.computer = Computer{Level::Champion}};
    finishABreak(setup, 75);
    EXPECT_THAT(visibleText(),
                testing::AllOf(HasSubstr("Maximum break\n75, by Ann"), HasSubstr("not ranked")));
    finishABreak(againstTheChampion(), 100);
    EXPECT_THAT(visibleText(), HasSubstr("Century break\n100, by Ann"));
    finishABreak(againstTheChampion(), 75);
    EXPECT_THAT(visibleText(), Not(HasSubstr("by Ann")));
}

TEST_F(Results, ShowTheScoreLargeWithTheWinnersFirst)
{
    playFrom(lastBlack({0, 54}), setupFor(official));
    potTheBlack();
    const QList<QLabel*> labels = front()->findChildren<QLabel*>();
    auto* const largest =
        std::ranges::max(labels, {}, [](const QLabel* label) { return label->font().pixelSize(); });
    EXPECT_EQ(largest->text(), "54–7");
}

TEST(Crowning, TheChampionIsNotGivenASecondCrown)
{
    const auto goldOverTheHead = [](Level level) {
        Celebration stage({}, {}, true);
        stage.setPortrait(level);
        stage.cheer();
        stage.resize(600, 160);
        const QImage picture = stage.grab().toImage();
        int gold = 0;
        for (int y = 10; y < 28; ++y) {
            for (int x = 60; x < 110; ++x) {
                gold += qRed(picture.pixel(x, y)) > 180 ? 1 : 0;
            }
        }
        return gold;
    };
    EXPECT_GT(goldOverTheHead(Level::Beginner), 100);
    EXPECT_EQ(goldOverTheHead(Level::Champion), 0);
}

TEST_F(Results, InChineseAComputersNameLeavesNoGapAfterABracket)
{
    settings().set(&Preferences::language, Language::Chinese);
    MatchSetup twins = againstTheChampion();
    twins.players[0] = twins.players[1];
    for (const MatchSetup& setup : {againstTheChampion(), twins}) {
        const QString name = Words::player(setup, 1);
        EXPECT_TRUE(name.back().isLetter()) << "Sentences set a name off with spaces";
        EXPECT_TRUE(mimicsComputer(name));
    }
}

} // namespace
} // namespace snooker::test
