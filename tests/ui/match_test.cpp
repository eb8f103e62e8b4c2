#include "core/games/snooker/placing.h"
#include "tests/support/players.h"
#include "tests/ui/window_fixture.h"
#include "ui/kit/commentary.h"

#include <QTimer>

namespace snooker::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class AtTheTable : public WindowTest {
protected:
    static FrameState oneRed(BallOn on)
    {
        FrameState state{.balls = {{Ball::White, {0.5, 0.3}}, {red(1), {1.3, 0.6}}}, .on = on};
        respot(state.balls, allColours);
        return state;
    }
    std::optional<Ball> nominated() const { return panel().aim().play().nominated; }
    std::string figuresOnTheStrip() const
    {
        QStringList figures;
        for (const auto& [caption, value, colour] : panel().strip().content().figures) {
            figures << caption + ' ' + value;
        }
        return figures.join(", ").toStdString();
    }

    /// Fires the running one-second timers of an object.
    static void passSeconds(const QObject* owner, int seconds)
    {
        for (const QPointer<QTimer> timer : owner->findChildren<QTimer*>()) {
            for (int second = 0; second < seconds && timer && timer->isActive(); ++second) {
                QTimerEvent event(timer->timerId());
                QCoreApplication::sendEvent(timer, &event);
            }
        }
        settle();
    }

    const Play airShot{.shot = {.angle = 170, .speed = 0.3}};
};

TEST_F(AtTheTable, AColourIsNominatedByAimAndAChoiceByHandSticks)
{
    playFrom(oneRed(BallOn::AnyColour), setupFor(official));
    pointAt(spotOf(pinkBall));
    EXPECT_EQ(nominated(), pinkBall);
    EXPECT_TRUE(find<QAbstractButton>("Pink")->isChecked());
    click("Blue");
    pointAt(spotOf(blackBall));
    EXPECT_EQ(nominated(), blueBall);
    press(Qt::Key_3);
    EXPECT_EQ(nominated(), greenBall) << "A key acts at once, before the next can shoot";
}

TEST_F(AtTheTable, WithNoColourInLineTheGameAsksBeforeItShoots)
{
    playFrom(oneRed(BallOn::AnyColour), setupFor(official));
    shoot(airShot);
    EXPECT_FALSE(panel().isAnimating());
    EXPECT_THAT(visibleText(), HasSubstr("Which ball"));
    click("Yellow");
    press(Qt::Key_Space);
    finishShot();
    EXPECT_THAT(visibleText(), HasSubstr("Foul and a miss by Ann, 4: no ball hit with yellow on."));
}

TEST_F(AtTheTable, AFreeBallIsNominatedByAimOrDeclinedByAimingAtTheRed)
{
    FrameState state = oneRed(BallOn::Red);
    state.freeBall = true;
    playFrom(state, setupFor(official));
    pointAt(spotOf(blueBall));
    EXPECT_EQ(nominated(), blueBall);
    pointAt(state.balls[red(1)]);
    EXPECT_FALSE(nominated() || panel().aim().needsNomination());
}

TEST_F(AtTheTable, AfterAFoulTheIncomingPlayerChoosesWithTheTableInView)
{
    playFrom(oneRed(BallOn::Red), setupFor(official));
    shoot(airShot);
    EXPECT_THAT(visibleText(), HasSubstr("Ann 0, Bo 0")) << "The score must not give the shot away";
    finishShot();
    EXPECT_EQ(dialogTitle(), "");
    EXPECT_THAT(visibleText(), HasSubstr("Ann 0, Bo 4"));
    EXPECT_TRUE(has("Play") && has("Pass back"));
    click("Replace");
    EXPECT_THAT(visibleText(), HasSubstr("Bo has the balls replaced. Ann to play."));
    EXPECT_EQ(panel().aim().state().balls, oneRed(BallOn::Red).balls);
}

TEST_F(AtTheTable, TheStripShowsLeadRemainingAndSnookersRequired)
{
    FrameState state = oneRed(BallOn::Red);
    state.scores = {10, 50};
    playFrom(state, setupFor(official));
    EXPECT_EQ(figuresOnTheStrip(), "SNOOKERS 2, BEHIND 40, REMAINING 35");
}

TEST_F(AtTheTable, TheStripAsksForNoSnookersWithOnlyTheBlackLeft)
{
    playFrom({.balls = {{Ball::White, {}}, {blackBall, {1, 0}}}, .scores = {0, 57}, .on = BallOn::Black},
             setupFor(official));
    EXPECT_EQ(figuresOnTheStrip(), "BEHIND 57, REMAINING 7");
}

TEST_F(AtTheTable, TheShotClocksExpiryIsCalledAsAFoul)
{
    MatchSetup setup = setupFor(official);
    setup.rules.shotClock = 1;
    playFrom(oneRed(BallOn::Red), setup);
    waitUntil([&] { return match().moves().size() > 1; });
    EXPECT_THAT(visibleText(), HasSubstr("Foul by Ann, 4: the shot clock ran out."));
}

TEST_F(AtTheTable, ATimeOutCanBeExtendedAndResumesAtZero)
{
    window->start(Mode::Versus);
    press(Qt::Key_P);
    click("Add 60 seconds");
    passSeconds(front(), 90);
    EXPECT_EQ(dialogTitle(), "Time-out");
    passSeconds(front(), 30);
    EXPECT_EQ(dialogTitle(), "");
}

TEST_F(AtTheTable, ASoloPauseCountsUpAndStopsTheMusic)
{
    window->start(Mode::Solo);
    press(Qt::Key_C);
    EXPECT_GT(speaker.musicGain, 0);
    press(Qt::Key_P);
    passSeconds(front(), 125);
    EXPECT_THAT(visibleText(), HasSubstr("2:0"));
    EXPECT_EQ(speaker.musicGain, 0);
}

TEST_F(AtTheTable, ASoloRunGivenUpIsNotRanked)
{
    window->start(Mode::Solo);
    settle();
    click("Resign");
    click("Resign");
    EXPECT_THAT(visibleText(), HasSubstr("not ranked"));
    click("Hero board");
    openTab("Solo 25");
    EXPECT_THAT(visibleText(), Not(HasSubstr("Player 1")));
}

TEST_F(AtTheTable, AStalemateIsReRackedByAgreement)
{
    playFrom(oneRed(BallOn::Red), setupFor(official));
    window->services().actions[Action::Rerack]->trigger();
    settle();
    click("Re-rack");
    EXPECT_EQ(panel().view().scene().balls.size(), ballCount);
}

TEST_F(AtTheTable, FullPathsAreShownOnlyAfterAWarningAndUnrankTheGame)
{
    for (const bool accepted : {false, true}) {
        playFrom(oneRed(BallOn::Red), setupFor(official));
        setGuide(GuideLevel::Paths);
        settle();
        EXPECT_EQ(panel().view().scene().guideLevel, GuideLevel::Ghost);
        click(accepted ? "Use the full paths" : "Use the ghost ball");
        EXPECT_EQ(panel().view().scene().guideLevel, accepted ? GuideLevel::Paths : GuideLevel::Ghost);
        EXPECT_EQ(match().isRanked(0), !accepted);
        EXPECT_EQ(dialogTitle(), "");
    }
}

TEST_F(AtTheTable, ACenturyGetsItsMomentOnce)
{
    window->start(Mode::Solo);
    panel().celebrate(100, 107, "Ann");
    EXPECT_FALSE(has("Century!"));
    panel().celebrate(97, 104, "Ann");
    ASSERT_TRUE(has("Century!"));
    EXPECT_FALSE(find("Century!")->geometry().contains(panel().view().rect().center()));
    EXPECT_EQ(speaker.notes.back().effect, Effect::Applause);
}

TEST(Commentary, EachCallIsOnePlainSentence)
{
    Ruling ruling{.next = {.freeBall = true},
                  .foul = Foul{FoulKind::WrongBallFirst, 6, BallOn::Red, pinkBall}};
    EXPECT_EQ(Commentary::foul(ruling).toStdString(), "Foul, 6: pink hit first with red on. Free ball.");
    QSet<QString> calls;
    for (const FoulKind kind : allOf<FoulKind>()) {
        ruling.foul->kind = kind;
        calls << Commentary::foul(ruling);
    }
    EXPECT_EQ(calls.size(), allOf<FoulKind>().size());
}

} // namespace
} // namespace snooker::test
