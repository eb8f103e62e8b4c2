#include "ui/arcade/shark/shapes.h"

namespace snooker::arcade {

QPainterPath rounded(const QPolygonF& corners)
{
    QPainterPath path((corners.back() + corners.front()) / 2);
    for (qsizetype i = 0; i < corners.size(); ++i) {
        path.quadTo(corners[i], (corners[i] + corners[(i + 1) % corners.size()]) / 2);
    }
    return path;
}

QBrush shadedDown(double top, double bottom, std::initializer_list<QColor> colours)
{
    QLinearGradient gradient(0, top, 0, bottom);
    for (double stop = 0; const QColor& colour : colours) {
        gradient.setColorAt(stop++ / static_cast<double>(colours.size() - 1), colour);
    }
    return gradient;
}

} // namespace snooker::arcade
