#pragma once

#include "core/geometry/vector.h"
#include "core/physics/ball.h"

#include <QColor>
#include <QPointF>

class QPainter;

namespace snooker {

QColor colourOf(Ball ball);

struct BallStyle {
    QColor colour;
    QColor surroundings{0x20, 0x26, 0x30}; ///< Reflected in the rim.
    /// Three axes with a spot at each end, in the screen's terms: x right, y up, z away.
    std::optional<std::array<Vec3, 3>> spots;
    double light = 1; ///< Below 1 in the shade of a pocket.
    double opacity = 1;
};

/// Shades a ball pixel by pixel at its exact place, so that a slow one glides where a sprite would step.
void paintBall(QPainter& painter, QPointF centre, double radius, const BallStyle& style);
void paintBallShadow(QPainter& painter, QPointF centre, Vec2 radii);

/// Writes a number on a ball, in a colour that stands out from it.
void paintNumber(QPainter& painter, QPointF centre, double radius, Ball ball, int number);

/// A ball for a button or a score strip, with a number on it if that is not 0.
void paintBallIcon(QPainter& painter, QPointF centre, double radius, Ball ball, int number = 0);

} // namespace snooker
