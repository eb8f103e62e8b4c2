#pragma once

#include "ui/table/aim.h"
#include "ui/table/wheel_gain.h"

#include <QElapsedTimer>
#include <QPointF>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace snooker {

class TableView;

/// Turns the pointer and keys on a table view into changes of aim.
class AimInput : public QObject {
    Q_OBJECT

public:
    AimInput(TableView* view, Aim& aim);

signals:
    void shotRequested();
    /// A click that did nothing, by someone who may have meant to shoot.
    void strayClick();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A press of the left button, which may turn out to be a click or a drag.
    struct Gesture {
        enum class Kind { Click, Draw, Turn, Carry, Spent };
        Kind kind = Kind::Click;
        QPointF origin;
        QPointF last;
    };

    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void drag(QPointF pixel, bool finely);
    void release();
    void wheel(const QWheelEvent& event);
    bool key(const QKeyEvent& event);
    void arrow(Vec2 direction, const QKeyEvent& event);
    void follow(QPointF pixel);
    bool aimsByClick() const;
    Vec2 pullDirection() const;
    void returnToRestingAim();
    /// Takes the aim as it stands for one that the pointer has rested on.
    void settle();
    void abandonGesture();
    /// The multiple of a fine step to take now: it grows while a key is held, up to a limit.
    double pace(bool held, double limit);

    TableView* m_view;
    Aim& m_aim;
    std::optional<Gesture> m_gesture;
    double m_pace = 1;
    WheelGain m_wheel;

    /// The aim as it was when the pointer last lay still. Times are those of the events, in milliseconds.
    struct Rest {
        double angle = 0;
        quint64 ended = 0;
    };
    std::optional<Rest> m_rest;
    quint64 m_lastMove = 0;
    QElapsedTimer m_sinceMove; ///< For when the pointer leaves, which is an event without a time.
};

} // namespace snooker
