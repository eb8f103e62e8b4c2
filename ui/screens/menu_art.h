#pragma once

#include "ui/render/scene.h"

#include <QImage>

class QPainter;

namespace snooker {

/// The opening picture: a table from low behind the pack, in shade on the left where the menu stands. Any
/// thread may make it.
QImage renderOpeningPicture(QSize size, double pixelRatio, const Look& look);

/// The game's name in both languages, at a share of its entrance from 0 to 1.
void paintTitle(QPainter& painter, const QRectF& box, double progress);

} // namespace snooker
