#include "tests/ui/window_fixture.h"
#include "ui/arcade/shark/shark_screen.h"

#include <QTest>

namespace snooker::test {
namespace {

using SteeringTheShark = WindowTest;

TEST_F(SteeringTheShark, AfterAPauseItStaysPutUntilThePointerComesToIt)
{
    window->start(Mode::Shark);
    auto& sea = screen<arcade::SharkScreen>();
    const auto pointAndWait = [&](Vec2 place) {
        mouse(&sea, QEvent::MouseMove, sea.pixelOf(place), Qt::NoButton);
        sea.advance(0.8);
        return sea.game().shark().mouth;
    };
    QTest::keyClick(&sea, Qt::Key_Space);
    const Vec2 before = pointAndWait({300, 200});
    QTest::keyClick(&sea, Qt::Key_Escape);
    QTest::keyClick(&sea, Qt::Key_Space);
    EXPECT_LT(distance(pointAndWait({1500, 700}), before), 1);
    EXPECT_THAT(visibleText(), testing::HasSubstr("Bring the pointer to the shark"));
    pointAndWait(before + Vec2{20, 0});
    EXPECT_LT(distance(pointAndWait({900, 400}), {900, 400}), 1);
}

} // namespace
} // namespace snooker::test
