#pragma once

#include "core/geometry/vector.h"

#include <QColor>
#include <QPointF>

class QPainter;

namespace snooker::arcade {

inline constexpr QColor coral(0xe8, 0x3a, 0x2e);
inline constexpr QColor ink(0x2a, 0x24, 0x30);

/// A short piece of the snake's body, as it shows on the screen.
struct SkinDisc {
    QPointF centre;
    Vec2 forward;  ///< The way to the head, on the screen.
    double scale;  ///< Pixels to a cell
    double radius; ///< Cells
    double behind; ///< Cells from the head
    double away;   ///< The cosine of the angle between the way to the head and the line of sight.
};

/// A round part of the screen that is yet to be painted over. It is empty by default.
struct Cover {
    QPointF centre;
    double radius = 0; ///< Pixels
};

/// Paints a disc as part of a banded tube, so that it runs into its neighbours whichever of them is on top.
/// Shading it pixel by pixel is also much quicker than filling an ellipse with a gradient. The next disc
/// covers most of it, and that part is left out.
void paintSkin(QPainter& painter, const SkinDisc& disc, const Cover& cover);

} // namespace snooker::arcade
