#pragma once

#include <QBrush>
#include <QPainterPath>

// What the sea's creatures and plants are drawn with.

namespace snooker::arcade {

/// A closed curve that rounds off each corner of a polygon. A corner given twice stays sharp.
QPainterPath rounded(const QPolygonF& corners);

/// Colours spread evenly from one height down to another.
QBrush shadedDown(double top, double bottom, std::initializer_list<QColor> colours);

} // namespace snooker::arcade
