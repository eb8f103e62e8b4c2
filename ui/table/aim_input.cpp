#include "ui/table/aim_input.h"

#include "ui/kit/keys.h"
#include "ui/table/table_view.h"

#include <QCursor>
#include <QKeyEvent>

namespace snooker {
namespace {

constexpr double deadZone = 10; // px that a press may wander and still be a click
constexpr int stillness = 300;  // ms without a move that count as a rest

} // namespace

// It belongs to the aim, because the view outlives that and is still sent events as it is destroyed.
AimInput::AimInput(TableView* view, Aim& aim) : QObject(&aim), m_view(view), m_aim(aim)
{
    view->setMouseTracking(true);
    view->setFocusPolicy(Qt::StrongFocus);
    view->installEventFilter(this);
    // A drag that the shot clock has cut short must not play the next player's stroke.
    connect(&aim, &Aim::begun, this, [this] { m_gesture.reset(); });
}

bool AimInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (m_aim.step() == Aim::Step::Idle) {
        m_gesture.reset();
        settle();
        return false;
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        if (static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton && m_gesture) {
            release();
        }
        settle();
        return true;
    case QEvent::Wheel:
        wheel(*static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::ShortcutOverride: // It comes before every key, even one that opens a dialog.
        settle();
        return false;
    case QEvent::KeyPress:
        return key(*static_cast<QKeyEvent*>(event));
    case QEvent::Leave:
        returnToRestingAim();
        return false;
    case QEvent::FocusOut:
        // The click that brings the window back must not play the shot.
        abandonGesture();
        m_aim.disarm();
        return false;
    default:
        return false;
    }
}

void AimInput::press(const QMouseEvent& event)
{
    if (event.button() == Qt::RightButton) {
        if (m_gesture) {
            abandonGesture();
        } else {
            m_aim.setLocked(m_aim.step() != Aim::Step::Locked);
            follow(event.position());
        }
    } else if (event.button() == Qt::LeftButton) {
        const std::optional<Vec2> point = m_view->tablePointAt(event.position());
        if (point &&
            distance(*point, m_aim.state().balls[Ball::White]) <
                1.5 * m_view->scene().equipment().ballRadius &&
            !aimsByClick()) {
            m_aim.pickWhiteUp();
        }
        follow(event.position());
        const bool carrying = m_aim.step() == Aim::Step::Placing;
        m_gesture = Gesture{carrying ? Gesture::Kind::Carry : Gesture::Kind::Click, event.position(),
                            event.position()};
    }
}

void AimInput::move(const QMouseEvent& event)
{
    if (event.timestamp() - std::exchange(m_lastMove, event.timestamp()) >= stillness || !m_rest) {
        m_rest = Rest{m_aim.shot().angle, event.timestamp()};
    }
    if (m_gesture && m_view->view() == View::Walk) {
        if (length(toVec(event.position() - m_gesture->origin)) > deadZone) {
            abandonGesture(); // It is a walk.
        }
    } else if (m_gesture && m_gesture->kind != Gesture::Kind::Carry) {
        drag(event.position(), event.modifiers().testFlag(Qt::ShiftModifier));
    } else {
        follow(event.position());
    }
    m_sinceMove.start();
}

void AimInput::follow(QPointF pixel)
{
    const std::optional<Vec2> point = m_view->tablePointAt(pixel);
    if (point && m_aim.step() == Aim::Step::Placing) {
        m_aim.moveWhite(*point);
    } else if (point && m_aim.step() == Aim::Step::Following && !aimsByClick()) {
        m_aim.pointAt(*point);
    }
}

/// The cue view turns with the aim, which would chase its own tail. In a walk, the aim is being looked at.
bool AimInput::aimsByClick() const
{
    return m_view->view() == View::Cue || m_view->view() == View::Walk;
}

/// Back along the cue, as it lies on the screen.
Vec2 AimInput::pullDirection() const
{
    const Vec2 white = m_aim.state().balls[Ball::White];
    const std::optional<QPointF> from = m_view->pixelAt(white + heading(m_aim.shot().angle) * 0.05);
    const std::optional<QPointF> to = m_view->pixelAt(white);
    return from && to ? unit(toVec(*to - *from)) : Vec2{0, 1};
}

void AimInput::drag(QPointF pixel, bool finely)
{
    using enum Gesture::Kind;
    Gesture& gesture = *m_gesture;
    const Vec2 moved = toVec(pixel - gesture.origin);
    const double pulled = dot(moved, pullDirection());
    if (gesture.kind == Click && length(moved) > deadZone) {
        gesture.kind = m_view->view() == View::Cue && std::abs(moved.x) > std::abs(moved.y) ? Turn : Draw;
    }
    if (gesture.kind == Turn) {
        const double degreesPerWidth = finely ? 4 : 70;
        m_aim.turn((gesture.last.x() - pixel.x()) * degreesPerWidth / m_view->width());
    } else if (gesture.kind == Draw) {
        const double fullDraw = 0.45 * m_view->height();
        m_aim.drawBack((pulled - deadZone) / fullDraw);
    }
    gesture.last = pixel;
}

void AimInput::release()
{
    using enum Gesture::Kind;
    const Gesture gesture = *std::exchange(m_gesture, std::nullopt);
    if (gesture.kind == Carry) {
        m_aim.putWhiteDown();
    } else if (gesture.kind == Draw
                   ? m_aim.power() > 0
                   : gesture.kind == Click && m_aim.isArmed() && m_view->view() != View::Walk) {
        emit shotRequested();
    } else if (gesture.kind == Draw) {
        m_aim.stopDrawing();
    } else if (gesture.kind == Click) {
        if (const std::optional<Vec2> point = m_view->tablePointAt(gesture.origin); point && aimsByClick()) {
            m_aim.setLocked(false);
            m_aim.pointAt(*point);
        } else {
            emit strayClick();
        }
    }
}

/// A pointer that sweeps off the table is on its way to a control, and was not meant to take the aim with it.
void AimInput::returnToRestingAim()
{
    constexpr quint64 longestSweep = 1500; // ms
    // A pointer also leaves when a dialog, a menu or another window comes over it.
    const bool sweptOff = m_rest && m_lastMove - m_rest->ended < longestSweep &&
                          !m_sinceMove.hasExpired(stillness) &&
                          !m_view->rect().contains(m_view->mapFromGlobal(QCursor::pos()));
    if (sweptOff && m_aim.step() == Aim::Step::Following) {
        m_aim.pointAt(m_aim.state().balls[Ball::White] + heading(m_rest->angle));
    }
    settle();
}

void AimInput::settle()
{
    m_rest.reset(); // The next move notes the aim that it starts from.
}

void AimInput::abandonGesture()
{
    if (m_gesture) {
        m_gesture->kind = Gesture::Kind::Spent;
        m_aim.stopDrawing();
    }
}

double AimInput::pace(bool held, double limit)
{
    m_pace = held ? std::min(m_pace * 1.2, limit) : 1;
    return m_pace;
}

void AimInput::wheel(const QWheelEvent& event)
{
    if (m_aim.hasCue()) {
        constexpr double coarseSteps = 25; // for each notch
        const int units = event.angleDelta().y() + event.angleDelta().x();
        const double steps = event.modifiers().testFlag(Qt::ShiftModifier)
                                 ? coarseSteps * units / WheelGain::unitsPerNotch
                                 : m_wheel.stepsFor(units, event.timestamp());
        m_aim.turn(steps * m_aim.fineStep());
    }
}

bool AimInput::key(const QKeyEvent& event)
{
    const int key = event.key();
    if (const std::optional<Vec2> direction = arrowDirection(key)) {
        arrow(*direction, event);
    } else if (key == Qt::Key_Escape && m_gesture && m_gesture->kind != Gesture::Kind::Spent) {
        abandonGesture();
    } else if (key == Qt::Key_Escape) {
        m_aim.backOut();
    } else if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (event.isAutoRepeat()) {
            return true;
        }
        m_gesture.reset();
        m_aim.hasCue() ? emit shotRequested() : m_aim.putWhiteDown();
    } else if (key == Qt::Key_N && m_aim.hasCue()) {
        m_aim.aimAtNextBall();
    } else if (key == Qt::Key_C) {
        m_aim.setElevation(0);
        m_aim.setSpin({});
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        m_aim.setElevation(m_aim.shot().elevation + (key == Qt::Key_PageUp ? 2 : -2));
    } else {
        return false;
    }
    return true;
}

void AimInput::arrow(Vec2 direction, const QKeyEvent& event)
{
    const bool coarse = event.modifiers().testFlag(Qt::ShiftModifier);
    const bool held = event.isAutoRepeat();
    if (!m_aim.hasCue()) {
        const Vec2 onTable = m_view->wayOnTable(direction);
        m_aim.moveWhite(m_aim.state().balls[Ball::White] + onTable * (coarse ? 0.05 : 0.004 * pace(held, 4)));
    } else if (event.modifiers().testFlag(Qt::ControlModifier)) {
        m_aim.setSpin(Vec2{m_aim.shot().side, m_aim.shot().top} + direction * 0.05);
    } else if (direction.x != 0) {
        constexpr double fastestTurn = 2; // degrees for each repeat of a held key
        const double step = coarse ? 0.5 : m_aim.fineStep();
        m_aim.turn(-direction.x * step * pace(held, fastestTurn / step));
    } else {
        m_aim.setPower(m_aim.power() + direction.y * (coarse ? 0.05 : 0.005 * pace(held, 4)));
    }
}

} // namespace snooker
