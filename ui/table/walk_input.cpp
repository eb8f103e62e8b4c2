#include "ui/table/walk_input.h"

#include "ui/kit/keys.h"
#include "ui/table/table_view.h"
#include "ui/table/wheel_gain.h"

#include <QKeyEvent>

namespace snooker {

WalkInput::WalkInput(TableView* view) : QObject(&view->rig()), m_view(view)
{
    view->installEventFilter(this);
}

/// The aim is shown the pointer too, because a click still aims or places the white.
bool WalkInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    CameraRig& rig = m_view->rig();
    if (rig.view() != View::Walk) {
        m_dragged.reset();
        return false;
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        m_dragged = static_cast<QMouseEvent*>(event)->position();
        return false;
    case QEvent::MouseButtonRelease:
        m_dragged.reset();
        return false;
    case QEvent::MouseMove:
        // A sheet that opens in mid-drag takes the release.
        if (m_dragged && static_cast<QMouseEvent*>(event)->buttons() != Qt::NoButton) {
            constexpr double degreesPerWidth = 220;
            const QPointF pixel = static_cast<QMouseEvent*>(event)->position();
            const QPointF moved = pixel - *std::exchange(m_dragged, pixel);
            rig.walk(-moved.x() * degreesPerWidth / m_view->width(), {0, moved.y() / m_view->height()});
        }
        return false;
    case QEvent::Wheel:
        rig.walk(
            0, {Stance::step * static_cast<QWheelEvent*>(event)->angleDelta().y() / WheelGain::unitsPerNotch,
                0});
        return true;
    case QEvent::KeyPress:
        if (const std::optional<Vec2> way = arrowDirection(static_cast<QKeyEvent*>(event)->key());
            way && !static_cast<QKeyEvent*>(event)->modifiers().testAnyFlags(Qt::ControlModifier |
                                                                             Qt::ShiftModifier)) {
            constexpr double stride = 4; // degrees
            rig.walk(way->x * stride, {0, way->y * Stance::step / 2});
            return true;
        }
        return false;
    default:
        return false;
    }
}

} // namespace snooker
