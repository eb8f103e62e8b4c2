#include "core/common/dice.h"
#include "ui/raster/rasteriser.h"

#include <gtest/gtest.h>

namespace snooker::raster {
namespace {

/// A camera at the origin looks along x, at a wall that fills its view.
class Rasterising : public testing::Test {
protected:
    Rasterising() { addQuad({{{50, 99, -99}, {50, -99, -99}, {50, -99, 99}, {50, 99, 99}}}, {0, 0, 0}); }

    void addTriangle(const std::array<Vec3, 3>& corners, Vec3 colour)
    {
        const auto vertex = [&](int i) { return Vertex{.position = corners[i], .colour = colour}; };
        mesh.panels.push_back(*Panel::ofTriangle(vertex(0), vertex(1), vertex(2), plain));
        mesh.faces.push_back({{corners[0], corners[1], corners[2]}, &mesh.panels.back()});
    }
    void addQuad(const std::array<Vec3, 4>& corners, Vec3 colour, const Surface* surface = nullptr)
    {
        const auto vertex = [&](int i, Vec2 place) { return Vertex{corners[i], {}, colour, place}; };
        mesh.panels.push_back(
            *Panel::of({vertex(0, {0, 0}), vertex(1, {1, 0}), vertex(3, {0, 1}), vertex(2, {1, 1})},
                       surface ? surface : plain));
        mesh.faces.push_back({Polygon(corners.begin(), corners.end()), &mesh.panels.back()});
    }
    Vec3 shownAt(Vec2 pixel, double depth) const { return camera.rayThrough(pixel) * depth; }
    QImage picture()
    {
        Canvas canvas;
        Rasteriser().draw(Model(std::move(mesh)), Frustum(camera), canvas);
        return canvas.image().copy();
    }

    Camera camera{{}, {{203, 150}, 50}};
    Mesh mesh;
    const Surface* plain = &mesh.surfaces.emplace_back();
};

TEST_F(Rasterising, TheNearestOfManyCrossingTrianglesShows)
{
    Dice dice(1);
    std::vector<Panel> panels;
    for (int i = 1; i <= 60; ++i) {
        const auto corner = [&] {
            return Vec3{dice.between(-1, 6), dice.between(-2, 2), dice.between(-2, 2)};
        };
        addTriangle({corner(), corner(), corner()}, {4.0 * i, 0, 0});
        panels.push_back(mesh.panels.back());
    }
    const auto redAt = [&](Vec2 pixel) {
        double nearest = 50;
        double red = 0;
        for (const Panel& panel : panels) {
            const double depth = panel.plane.offset / dot(camera.rayThrough(pixel), panel.plane.normal);
            const Vec3 way = shownAt(pixel, depth) - panel.vertices[0].position;
            const Vec2 shares{dot(way, panel.rulers[0]), dot(way, panel.rulers[1])};
            if (panel.plane.offset < 0 && depth > camera.nearest() && depth < nearest &&
                std::min({shares.x, shares.y, 1 - shares.x - shares.y}) > 0) {
                nearest = depth;
                red = panel.vertices[0].colour.x;
            }
        }
        return red;
    };

    const QImage image = picture();
    int compared = 0;
    for (int trial = 0; trial < 600; ++trial) {
        const Vec2 pixel{static_cast<double>(dice.below(203)), static_cast<double>(dice.below(150))};
        const double red = redAt(pixel + Vec2{0.5, 0.5});
        if (std::ranges::all_of(std::array<Vec2, 4>{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
                                [&](Vec2 corner) { return redAt(pixel + corner) == red; })) {
            ASSERT_EQ(qRed(image.pixel(qRound(pixel.x), qRound(pixel.y))), red) << pixel.x << ", " << pixel.y;
            ++compared;
        }
    }
    EXPECT_GT(compared, 400);
}

TEST_F(Rasterising, AnEdgeShadesEachPixelByTheShareThatItCovers)
{
    // It moves one pixel to the right over the picture's height.
    addQuad({shownAt({-9, 150}, 2), shownAt({101, 150}, 2), shownAt({100, 0}, 2), shownAt({-9, 0}, 2)},
            {240, 0, 0});
    const QImage image = picture();
    for (int y = 0; y < 150; ++y) {
        EXPECT_EQ(qRed(image.pixel(99, y)), 240);
        EXPECT_NEAR(qRed(image.pixel(100, y)), 240 * (y + 0.5) / 150, 240.0 / samplesPerPixel) << y;
        EXPECT_EQ(qRed(image.pixel(101, y)), 0);
    }
}

TEST_F(Rasterising, NoCrackOpensBetweenTrianglesThatMeet)
{
    for (int degrees = 0; degrees < 360; degrees += 5) {
        const auto rim = [](double turn) { return Vec3{3, -9 * heading(turn).x, 9 * heading(turn).y}; };
        addTriangle({Vec3{2, 0.01, 0.02}, rim(degrees), rim(degrees + 5)}, {200, 100, 50});
    }
    QImage even(203, 150, QImage::Format_RGB32);
    even.fill(qRgb(200, 100, 50));
    EXPECT_EQ(picture(), even);
}

TEST_F(Rasterising, ATextureKeepsItsPlaceOnASlantedWall)
{
    QImage ramp(256, 4, QImage::Format_RGB32);
    for (int i = 0; i < 256 * 4; ++i) {
        ramp.setPixel(i % 256, i / 256, qRgb(i % 256, 0, 0));
    }
    const Vec3 from{1, 0.6, 0};
    const Vec3 to{4, -2, 0};
    const Vec3 up{0, 0, 1};
    addQuad({from - up, to - up, to + up, from + up}, {255, 255, 255},
            &mesh.surfaces.emplace_back(Surface{.texture = std::make_shared<Texture>(ramp)}));
    const QImage image = picture();
    for (int x = 20; x < 170; ++x) {
        const Vec2 ray = camera.rayThrough({x + 0.5, 75.5}).xy();
        const double share = cross(from.xy(), ray) / cross(ray, (to - from).xy());
        EXPECT_NEAR(qRed(image.pixel(x, 75)), 256 * share - 0.5, 2) << x;
    }
}

TEST_F(Rasterising, APatternTooFineToSeeBecomesItsMeanColour)
{
    QImage checks(512, 512, QImage::Format_RGB32);
    for (int i = 0; i < 512 * 512; ++i) {
        checks.setPixel(i % 512, i / 512, (i + i / 512) % 2 == 0 ? qRgb(0, 0, 0) : qRgb(200, 0, 0));
    }
    addQuad({shownAt({10, 110}, 2), shownAt({133, 110}, 2), shownAt({133, 10}, 2), shownAt({10, 10}, 2)},
            {255, 255, 255},
            &mesh.surfaces.emplace_back(Surface{.texture = std::make_shared<Texture>(checks)}));
    const QImage image = picture();
    for (int i = 11; i < 109; ++i) {
        EXPECT_NEAR(qRed(image.pixel(i, i)), 100, 1);
    }
}

} // namespace
} // namespace snooker::raster
