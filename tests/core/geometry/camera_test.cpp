#include "core/geometry/camera.h"

#include <gmock/gmock.h>

namespace snooker {
namespace {

Camera lookingAlongX()
{
    return {{.eye = {0, 0, 1}, .pitch = 20}, {.viewport = {800, 600}}};
}

TEST(Camera, PutsItsTargetInTheMiddle)
{
    const Vec3 target{1, 2, 0};
    const Camera camera(Camera::Pose::orbiting(target, 70, 35, 3), {.viewport = {800, 600}});
    EXPECT_LT(distance(*camera.project(target), {400, 300}), 1e-9);
    EXPECT_NEAR(camera.depth(target), 3, 1e-12);
}

TEST(Camera, ShowsLeftOnTheLeftAndFarThingsSmaller)
{
    const Camera camera = lookingAlongX();
    EXPECT_LT(camera.project({3, 1, 0})->x, 400);
    EXPECT_LT(camera.project({6, 0, 0})->y, camera.project({3, 0, 0})->y);
    EXPECT_LT(camera.scaleAt({6, 0, 0}), camera.scaleAt({3, 0, 0}));
}

TEST(Camera, FindsThePointUnderAPixelButNoneInTheSky)
{
    const Camera camera = lookingAlongX();
    EXPECT_LT(distance(*camera.pointAt(*camera.project({3, -0.5, 0.1}), 0.1), {3, -0.5}), 1e-9);
    EXPECT_FALSE(camera.pointAt({400, 0}, 0));
}

TEST(Camera, ClipsWhatIsBehindIt)
{
    const Camera camera = lookingAlongX();
    EXPECT_FALSE(camera.project({-2, 0, 0}));
    const std::array<Vec3, 3> straddling{{{3, 1, 0}, {-3, 0, 0}, {3, -1, 0}}};
    const std::vector<Vec2> outline = camera.projectPolygon(straddling);
    ASSERT_EQ(outline.size(), 4);
    EXPECT_GT(outline[1].y, 600);
    const std::array<Vec3, 3> behind{{{-3, 1, 0}, {-5, 0, 0}, {-3, -1, 0}}};
    EXPECT_THAT(camera.projectPolygon(behind), testing::IsEmpty());
}

TEST(Camera, CullsOnlyWhatIsWhollyOutOfView)
{
    const Camera camera = lookingAlongX();
    EXPECT_TRUE(camera.sees({3, 0, 0}, 0.1));
    EXPECT_FALSE(camera.sees({3, 3, 0}, 0.1));
    EXPECT_TRUE(camera.sees({3, 3, 0}, 1.5));
    EXPECT_FALSE(camera.sees({-3, 0, 0}, 1));
}

} // namespace
} // namespace snooker
