#include "tests/ui/window_fixture.h"
#include "ui/dialogs/practice_dialog.h"
#include "ui/screens/drill_screen.h"
#include "ui/screens/practice_screen.h"

#include <random>

namespace snooker::test {
namespace {

using testing::HasSubstr;

/// Tries random shots, most of them at a ball on, until one does the task.
std::optional<Play> solve(const Drill& drill, const Task& task)
{
    std::mt19937_64 random(1);
    const auto between = [&](double low, double high) {
        return std::uniform_real_distribution(low, high)(random);
    };
    const FrameState state = task.start();
    const std::vector<Ball> targets(ballsOnIn(state).begin(), BallSet::end());
    for (int attempt = 0; attempt < 30'000; ++attempt) {
        const Vec2 toBall = task.balls[targets[attempt % targets.size()]] - task.balls[Ball::White];
        const double spread = attempt % 10 == 0 ? 180 : toDegrees(ballDiameter / length(toBall));
        const Play play{{bearing(toBall) + between(-spread, spread), between(0.5, 4.5),
                         between(-0.5, 0.5) * (attempt % 2), between(-0.5, 0.5)}};
        if (verdictOn(task, playStroke(equipmentOf(drill.table), practiceRules(), state, play)) ==
            Verdict::Success) {
            return play;
        }
    }
    return std::nullopt;
}

TEST(Drills, ThereAreTenBesideTheLessonAndEveryTaskCanBeDone)
{
    EXPECT_GE(shippedDrills().size(), 11);
    for (const Drill& drill : shippedDrills()) {
        EXPECT_NE(drill.name.chinese, drill.name.english);
        for (std::size_t i = 0; i < drill.tasks.size(); ++i) {
            EXPECT_TRUE(solve(drill, drill.tasks[i])) << drill.id << ", task " << i + 1;
        }
    }
}

class Practice : public WindowTest {
protected:
    const Position& balls() const { return screen<PracticeScreen>().table().state().balls; }

    void playDrill() const
    {
        while (dialogTitle().empty()) {
            const DrillRun& run = screen<DrillScreen>().run();
            panel().aim().adopt(*solve(run.drill(), run.task()));
            press(Qt::Key_Space);
            finishShot();
            EXPECT_THAT(visibleText(), HasSubstr("Well played"));
            waitUntil([&] { return panel().isAiming() || !dialogTitle().empty(); });
        }
    }
};

TEST_F(Practice, TheLessonIsOfferedOnceAndItsFirstPotForgivesRoughAim)
{
    click("Take the lesson");
    pointAt(panel().aim().state().balls[red(1)] + Vec2{0.012, -0.012});
    press(Qt::Key_Space);
    finishShot();
    EXPECT_EQ(screen<DrillScreen>().run().score(), 1);
    waitUntil([&] { return panel().isAiming(); });
    playDrill();
    EXPECT_EQ(dialogTitle(), "Lesson complete");
    launch();
    EXPECT_FALSE(has("Take the lesson"));
}

TEST_F(Practice, ADrillKeepsAPersonalBest)
{
    click("Practice");
    press(Qt::Key_Right);
    press(Qt::Key_Right);
    press(Qt::Key_Return);
    playDrill();
    EXPECT_EQ(dialogTitle(), "Goal reached");
    EXPECT_TRUE(confettiFalls());
    launch();
    click("Practice");
    EXPECT_THAT(visibleText(), HasSubstr("Goal 4 · your best 5"));
}

TEST_F(Practice, BallsAreDraggedRemovedAndAddedAndEachStepUndone)
{
    window->start(Mode::Practice);
    settle();
    const Position racked = balls();
    click("Arrange");
    QWidget* view = &panel().view();
    mouse(view, QEvent::MouseButtonPress, pixelAt(spotOf(blueBall)));
    mouse(view, QEvent::MouseMove, pixelAt({0.3, 0.4}));
    mouse(view, QEvent::MouseButtonRelease, pixelAt({0.3, 0.4}));
    EXPECT_LT(distance(balls()[blueBall], {0.3, 0.4}), 1e-4);
    clickAt(view, pixelAt(spotOf(greenBall)), Qt::RightButton);
    EXPECT_FALSE(balls().has(greenBall));
    click("White");
    press(Qt::Key_Delete);
    EXPECT_FALSE(balls().has(Ball::White));

    for (int step = 0; step < 4; ++step) {
        press(Qt::Key_Z, Qt::ControlModifier);
    }
    EXPECT_EQ(balls(), racked);
    press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_NE(balls(), racked);
}

TEST_F(Practice, AShotIsTriedAgainAndAPositionSavedAndOpened)
{
    window->start(Mode::Practice);
    settle();
    shoot({.shot = {.angle = -2, .speed = 5}, .placed = Vec2{baulkLine, 0.15}});
    finishShot();
    const Position after = balls();
    press(Qt::Key_S, Qt::ControlModifier);
    pickFile(folder.filePath("split.json"));

    click("Try again");
    EXPECT_NE(balls(), after);
    EXPECT_NEAR(panel().aim().shot().speed, 5, 1e-6);
    press(Qt::Key_O, Qt::ControlModifier);
    pickFile(folder.filePath("split.json"));
    EXPECT_EQ(balls(), after);
}

} // namespace
} // namespace snooker::test
