#pragma once

#include "core/arcade/snake_game.h"

#include <QRectF>

class QPainter;

namespace snooker::arcade {

/// A plan in the bottom right corner of a view: the whole field, or of a large one the part round the snake.
void paintMinimap(QPainter& painter, const QRectF& view, const SnakeGame& game);

} // namespace snooker::arcade
