#include "core/common/dice.h"
#include "core/games/snooker/placing.h"
#include "ui/kit/settings.h"
#include "ui/render/table_shape.h"
#include "ui/studio/film.h"
#include "ui/studio/renderer.h"
#include "ui/studio/vantage.h"

#include <gtest/gtest.h>

namespace snooker {
namespace {

class Rendering : public testing::Test {
protected:
    static constexpr QSize viewport{480, 270};

    void look(const Vantage& vantage) { camera = vantage.cameraFor(viewport); }
    QImage pictureOf(const Scene& scene) { return renderer.pictureOf(scene, camera).copy(); }
    QImage pictureOf(const Position& balls) { return pictureOf(Scene::of(TablePreset::Club, balls, {})); }
    QColor colourAt(const QImage& image, Vec3 point) const
    {
        return image.pixelColor(toPoint(*camera.project(point)).toPoint());
    }

    /// How many pixels differ by more than so much in some channel.
    static int differing(const QImage& one, const QImage& other, int by)
    {
        int count = 0;
        for (qsizetype i = 0; i < one.sizeInBytes(); i += 4) {
            const auto near = [&](int a, int b) { return std::abs(a - b) <= by; };
            count +=
                std::equal(one.constBits() + i, one.constBits() + i + 3, other.constBits() + i, near) ? 0 : 1;
        }
        return count;
    }

    Renderer renderer;
    Camera camera = mainCamera(TablePreset::Club, viewport).cameraFor(viewport);
};

TEST_F(Rendering, NearBallsHideFarOnesAndANearRailHidesABall)
{
    const Position balls{{blueBall, {0, 0}}, {yellowBall, {0.06, 0}}, {red(1), {-centreLimit.x, 0}}};
    look({{-2.4, 0, 0.12}, {-1, 0, 0}, 12});
    const QImage image = pictureOf(balls);
    const QImage empty = pictureOf(Position());

    const QColor inFront = colourAt(image, withZ(balls[yellowBall], ballRadius));
    EXPECT_GT(inFront.blue(), inFront.red());
    EXPECT_GT(colourAt(image, withZ(balls[red(1)], 1.8 * ballRadius)).red(), 150);
    const Vec3 foot = withZ(balls[red(1)], 0.5 * ballRadius);
    EXPECT_EQ(colourAt(image, foot), colourAt(empty, foot));
}

TEST_F(Rendering, ABallsValueShowsOnlyWhileItsMiddleDoes)
{
    look({{-2.6, 0, 0.07}, {-1, 0, 0}, 12});
    const auto changeByValue = [&](Vec2 place) {
        const Position balls{{blueBall, place}};
        return differing(pictureOf(balls),
                         pictureOf(Scene::of(TablePreset::Club, balls, {.ballValues = true})), 0);
    };
    EXPECT_GT(changeByValue({0, 0}), 100);
    EXPECT_EQ(changeByValue({-centreLimit.x, 0}), 0);
}

TEST_F(Rendering, AFilmsBallsKeepTheirTurnFromShotToShot)
{
    Playback::Script first{.before = {{Ball::White, {1.3, 0}}}, .shot = {.speed = 0.3}};
    const Position rest =
        simulate(equipmentOf(first.table), first.before, first.shot, &first.timeline).stroke.rest;
    Playback::Script second{.before = rest};
    const QImage carriedOver =
        Film({first, second}, {}, viewport * 2).pictureAt(Film({first}, {}, viewport).duration() + 0.01);
    second.orientations = Playback(first).orientationsAfter();
    EXPECT_EQ(differing(carriedOver, Film({second}, {}, viewport * 2).pictureAt(0.01), 1), 0);
}

TEST_F(Rendering, ABallCastsAShadowThatSoftensOutward)
{
    look({{0.5, 0, 0.1}, {0, 0, 0}, 14});
    const QImage image = pictureOf(Position{{blueBall, {0, 0}}});
    const auto greenAt = [&](double radii) { return colourAt(image, {0, radii * ballRadius, 0}).green(); };
    EXPECT_LT(greenAt(0.7) + 15, greenAt(1.0));
    EXPECT_LT(greenAt(1.0) + 15, greenAt(2));
}

TEST_F(Rendering, ABallMirrorsItsNeighbour)
{
    look({{0.5, 0, 0.03}, {0, 0, ballRadius}, 10});
    const Vec3 nearSide = withZ(heading(72) * ballRadius, ballRadius);
    const auto beside = [&](Ball ball) {
        return colourAt(pictureOf(Position{{blackBall, {0, 0}}, {ball, {0, 2 * ballRadius}}}), nearSide);
    };
    EXPECT_GT(beside(red(1)).red(), beside(blueBall).red() + 30);
    EXPECT_GT(beside(blueBall).blue(), beside(red(1)).blue() + 30);
}

TEST_F(Rendering, EveryBallShowsThatItHasTurned)
{
    look({{0.4, 0, 0.2}, {0, 0, ballRadius}, 10});
    for (const Ball ball : {Ball::White, red(1), yellowBall, blueBall}) {
        Scene scene = Scene::of(TablePreset::Club, {{ball, {0, 0}}}, {});
        const QImage before = pictureOf(scene);
        scene.balls[0].orientation = QQuaternion::fromAxisAndAngle(0, 1, 0, 30);
        EXPECT_GT(differing(before, pictureOf(scene), 10), 100);
    }
}

TEST_F(Rendering, APottedBallIsSeenThroughTheNetUntilThePouchHidesIt)
{
    for (const Pocket& pocket : equipmentOf(TablePreset::Club).pockets) {
        look({withZ(pocket.mouth + pocket.inward * 0.9, 0.3), withZ(pocket.mouth, -0.08), 20});
        Scene scene = Scene::of(TablePreset::Club, {}, {});
        const QImage empty = pictureOf(scene);
        scene.balls = {{.ball = yellowBall, .centre = holeCentre(pocket), .sunk = 0.55}};
        EXPECT_GT(differing(empty, pictureOf(scene), 50), 400);
        scene.balls[0].sunk = 1;
        EXPECT_LT(differing(empty, pictureOf(scene), 50), 10);
    }
}

class RenderingEachVenue : public Rendering, public testing::WithParamInterface<Venue> {
protected:
    Scene scene = Scene::of(TablePreset::Club, rackedBalls(maxReds, 1), {.venue = GetParam()});
};
INSTANTIATE_TEST_SUITE_P(Venues, RenderingEachVenue, testing::ValuesIn(allOf<Venue>()));

TEST_P(RenderingEachVenue, NothingOfAnEarlierPictureShowsFromAnywhere)
{
    Dice dice(2);
    Renderer other;
    for (int trial = 0; trial < 12; ++trial) {
        const Stance stance{dice.fraction(), dice.fraction()};
        const double angle = dice.between(0, 360);
        look(trial % 2 == 0 ? roundTheTable(scene.table, {angle, stance}, viewport)
                            : behindTheCue(scene.table, {heading(angle) * -0.8, angle, dice.fraction()},
                                           stance, viewport));
        other.pictureOf(scene, Vantage{{}, {0.1, 0, 1}}.cameraFor(viewport)).fill(Qt::magenta);
        ASSERT_EQ(differing(pictureOf(scene), other.pictureOf(scene, camera), 0), 0) << trial;
    }
}

TEST_P(RenderingEachVenue, NothingFlickersAsTheCameraCreeps)
{
    // Each step is about a tenth of a pixel, in which an edge gains one or two of a pixel's eight points.
    QImage before;
    for (int step = 0; step < 8; ++step) {
        look(roundTheTable(scene.table, {.bearing = 30 + 0.02 * step}, viewport));
        const QImage now = pictureOf(scene);
        if (step > 0) {
            EXPECT_LT(differing(before, now, 48), 13) << step;
        }
        before = now;
    }
}

} // namespace
} // namespace snooker
