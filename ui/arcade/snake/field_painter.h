#pragma once

#include "core/arcade/snake_game.h"
#include "core/geometry/camera.h"

#include <QRectF>

class QPainter;

namespace snooker::arcade {

/// Fills a view with a game of Snake as a camera sees it.
void paintField(QPainter& painter, const QRectF& view, const Camera& camera, const SnakeGame& game);

} // namespace snooker::arcade
