#include "core/common/dice.h"
#include "core/games/snooker/placing.h"
#include "ui/studio/director.h"

#include <gtest/gtest.h>

namespace snooker {
namespace {

class Directing : public testing::Test {
protected:
    static constexpr TablePreset table = TablePreset::Club;
    static constexpr QSizeF viewport{1600, 700};

    /// A pot of the red from some way off a pocket, with a cut in degrees.
    static Playback::Script potOf(const Pocket& pocket, double distance, double cut, double reach,
                                  double speed)
    {
        const Vec2 way = unit(pocket.mouth - Vec2{pocket.mouth.x / 4, 0});
        const Vec2 object = pocket.mouth - way * distance;
        const double angle = bearing(way) + cut;
        Playback::Script script{
            .table = table,
            .before = {{Ball::White, object - way * (2 * ballRadius) - heading(angle) * reach},
                       {red(1), object}},
            .shot = {.angle = angle, .speed = speed},
            .scores = true};
        if (std::abs(script.before[Ball::White].x) < centreLimit.x &&
            std::abs(script.before[Ball::White].y) < centreLimit.y) {
            simulate(equipmentOf(table), script.before, script.shot, &script.timeline);
        }
        return script;
    }

    static std::optional<Impact> dropOf(const Playback::Script& script)
    {
        const auto& [segments, impacts] = script.timeline;
        const auto drop = std::ranges::find_if(impacts, [&](const Impact& impact) {
            return impact.kind == ImpactKind::Pot && script.timeline.segments[impact.segment].ball == red(1);
        });
        return drop == impacts.end() ? std::nullopt : std::optional(*drop);
    }

    static std::vector<Playback::Script> manyPots()
    {
        Dice dice(4);
        std::vector<Playback::Script> pots;
        while (pots.size() < 60) {
            Playback::Script script =
                potOf(equipmentOf(table).pockets[pots.size() % 6], dice.between(0.15, 1.5),
                      dice.between(-60, 60), dice.between(0.1, 1.8), dice.between(1, 5));
            script.drawnBack = dice.chance(0.5);
            if (dropOf(script)) {
                pots.push_back(script);
            }
        }
        return pots;
    }

    static Playback::Script longPot() { return potOf(corner(), 1.2, -25, 1.6, 3); }
    static const Pocket& corner() { return equipmentOf(table).pocketNearest({9, 9}); }

    static Vantage vantageOf(const Director::Moment& moment)
    {
        return moment.vantage.value_or(mainCamera(table, viewport));
    }
    static bool shows(const Director::Moment& moment, Vec2 point)
    {
        return vantageOf(moment).holds(std::array{withZ(point, ballRadius)}, viewport, 1);
    }
};

TEST_F(Directing, TelevisionNeverLosesTheWhiteOrTheObjectBall)
{
    for (const Playback::Script& script : manyPots()) {
        const Playback playback(script);
        const Director director(playback, {View::Television, viewport});
        for (int frame = 0; playback.startTime() + frame / 30.0 < director.endTime(); ++frame) {
            const Director::Moment moment = director.at(playback.startTime() + frame / 30.0);
            for (const SceneBall& ball : playback.sceneAt(moment.shotTime).balls) {
                ASSERT_TRUE(shows(moment, ball.centre)) << script.shot.angle << "° at frame " << frame;
            }
        }
    }
}

TEST_F(Directing, TelevisionCutsToThePocketThatTheBallDropsInButNotAtTheContact)
{
    int cuts = 0;
    for (const Playback::Script& script : manyPots()) {
        const Playback playback(script);
        const Director director(playback, {View::Television, viewport});
        const Impact drop = *dropOf(script);
        if (const std::optional<Vantage> vantage = director.at(drop.time).vantage) {
            EXPECT_EQ(
                &equipmentOf(table).pocketNearest(vantage->eye.xy()),
                &equipmentOf(table).pocketNearest(script.timeline.segments[drop.segment].path.position));
            EXPECT_EQ(director.at(drop.time - 0.3).vantage, vantage);
            ++cuts;
        }
        EXPECT_EQ(director.at(playback.startTime()).vantage,
                  director.at(script.timeline.firstContact()->time + 0.1).vantage);
    }
    EXPECT_GT(cuts, 30);
}

TEST_F(Directing, TheCueViewShowsTheContactAndThePotAtAnyZoomAndHeight)
{
    Dice dice(5);
    for (const Playback::Script& script : manyPots()) {
        const Playback playback(script);
        const Director director(playback, {View::Cue, viewport, {dice.fraction(), dice.fraction()}});
        const Impact drop = *dropOf(script);
        EXPECT_TRUE(shows(director.at(script.timeline.firstContact()->time), script.before[red(1)]))
            << script.shot.angle;
        for (const double after : {0.0, 0.3}) {
            EXPECT_TRUE(
                shows(director.at(drop.time + after), script.timeline.segments[drop.segment].path.position))
                << script.shot.angle;
        }
    }
}

TEST_F(Directing, TheCueViewStaysDownForAStraightPotAndThenStandsUp)
{
    const Playback playback(potOf(corner(), 0.5, 0, 0.4, 2));
    const Director director(playback, {View::Cue, viewport});
    const double drop = dropOf(playback.script())->time;
    EXPECT_EQ(director.at(drop + 0.3).vantage, director.at(0).vantage);
    EXPECT_GT(director.at(drop + 2).vantage->eye.z, 1.5);
}

TEST_F(Directing, OnlyAnOutstandingPotThatScoresIsReplayed)
{
    const auto replayTime = [](const Playback::Script& script) {
        const Playback playback(script);
        return Director(playback, {View::Television, viewport}).endTime() - playback.endTime();
    };
    Playback::Script foul = longPot();
    foul.scores = false;
    EXPECT_GT(replayTime(longPot()), 2);
    EXPECT_EQ(replayTime(foul), 0);
    EXPECT_EQ(replayTime(potOf(corner(), 0.5, 0, 0.4, 2)), 0);
}

TEST_F(Directing, AReplayIsSlowAndRunsFromBeforeTheContactUntilAfterTheDrop)
{
    const Playback playback(longPot());
    const Director director(playback, {View::Television, viewport});
    const Director::Moment first = director.at(playback.endTime() + 0.001);
    const Director::Moment last = director.at(director.endTime());
    EXPECT_TRUE(first.isReplay);
    EXPECT_LT(first.shotTime, playback.script().timeline.firstContact()->time);
    EXPECT_GT(last.shotTime, dropOf(playback.script())->time + 0.2);
    EXPECT_LT(last.shotTime - first.shotTime, 0.61 * (director.endTime() - playback.endTime()));
}

TEST_F(Directing, ReducedMotionGetsOneStillCameraThatShowsThePot)
{
    for (const Playback::Script& script : manyPots()) {
        const Playback playback(script);
        const Impact drop = *dropOf(script);
        for (const View view : {View::Cue, View::Television}) {
            const Director director(playback, {view, viewport, {}, true});
            EXPECT_EQ(director.endTime(), playback.endTime());
            for (const double time : {0.0, drop.time, playback.endTime()}) {
                EXPECT_EQ(director.at(time).vantage, director.at(playback.startTime()).vantage);
            }
            EXPECT_TRUE(shows(director.at(drop.time), script.timeline.segments[drop.segment].path.position));
        }
    }
}

} // namespace
} // namespace snooker
