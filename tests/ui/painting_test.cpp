#include "core/formats/names.h"
#include "core/games/snooker/placing.h"
#include "ui/kit/settings.h"
#include "ui/render/ball_painter.h"
#include "ui/render/playback.h"
#include "ui/render/scene_painter.h"
#include "ui/render/table_shape.h"
#include "ui/table/table_view.h"

#include <QBackingStore>
#include <QTest>

#include <gtest/gtest.h>

namespace snooker {
namespace {

TEST(Painting, ABallStandsAtItsExactFractionOfAPixel)
{
    for (const double x : {20.0, 20.25, 20.5, 20.75}) {
        QImage image(40, 40, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paintBall(painter, {x, 20}, 9, {.colour = Qt::red});
        double cover = 0;
        double moment = 0;
        for (int pixel = 0; pixel < 40 * 40; ++pixel) {
            cover += qAlpha(image.pixel(pixel % 40, pixel / 40));
            moment += qAlpha(image.pixel(pixel % 40, pixel / 40)) * (pixel % 40 + 0.5);
        }
        EXPECT_NEAR(moment / cover, x, 0.02);
    }
}

TEST(Painting, TheCushionsAreDrawnWhereTheSimulatorHasThem)
{
    for (const TablePreset preset : allOf<TablePreset>()) {
        for (const TableShape::Rail& side : TableShape::of(preset).rails) {
            for (const Vec2 point : side.nose) {
                EXPECT_NEAR(side.cushion->separationFromBall(point, ballRadius).gap, -ballRadius, 1e-9);
            }
        }
    }
}

class Repainting : public testing::TestWithParam<View> {};
INSTANTIATE_TEST_SUITE_P(Views, Repainting, testing::ValuesIn(allOf<View>()));

TEST_P(Repainting, OnlyWhatMovedLeavesNoTrace)
{
    Position start = rackedBalls(maxReds, 1);
    start.place(Ball::White, {baulkLine, 0.15});
    Playback::Script script{.before = start, .shot = {.angle = -2, .speed = 8, .side = 0.2}};
    simulate(equipmentOf(TablePreset::Club), start, script.shot, &script.timeline);
    const Playback playback(script);

    TableView view;
    view.rig().setView(GetParam());
    view.resize(700, 400);
    view.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&view));
    for (int frame = -20; frame < 90; ++frame) {
        view.setScene(playback.sceneAt(frame / 60.0));
        QCoreApplication::processEvents();
    }
    const QImage piecemeal =
        dynamic_cast<QImage&>(*view.backingStore()->paintDevice()).convertToFormat(QImage::Format_RGB32);
    const QImage whole = view.grab().toImage().convertToFormat(QImage::Format_RGB32);
    constexpr int rounding = 3;
    EXPECT_TRUE(std::equal(whole.constBits(), whole.constBits() + whole.sizeInBytes(), piecemeal.constBits(),
                           [](int a, int b) { return std::abs(a - b) <= rounding; }));
}

} // namespace
} // namespace snooker
