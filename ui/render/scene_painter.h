#pragma once

#include "ui/render/scene.h"
#include "ui/render/world_painter.h"

namespace snooker {

/// The camera that fits the whole table into a viewport from above.
Camera tableCamera(QSizeF viewport, TablePreset preset);

/// The table from above, without balls, as a picture to keep.
QImage renderTable(QSize size, double pixelRatio, TablePreset preset, Cloth cloth, const QColor& background);

/// Marks, balls and cue, over a table that is already painted. Balls outside `exposed` are skipped.
void paintPieces(const WorldPainter& world, const Scene& scene, const QRegion& exposed);

/// The whole scene from above, in plain detail.
void paintScene(const WorldPainter& world, const Scene& scene, const QRect& viewport);

/// The part of the screen that a ball and its shadow cover, from above.
QRectF boundsOf(const Camera& camera, const SceneBall& ball, double ballRadius);

} // namespace snooker
