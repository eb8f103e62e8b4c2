#pragma once

#include <QRectF>
#include <QString>

class QPainter;

namespace snooker::arcade {

/// Words laid over the top of a game. Any part may be empty.
struct Card {
    QString heading;
    QString text;
    QString prompt; ///< What to press.
};

/// How much larger than designed the things laid over a view are.
inline double overlayScale(const QRectF& view)
{
    return std::min(view.width() / 1100, view.height() / 560);
}

void paintCard(QPainter& painter, const QRectF& view, const Card& card);

} // namespace snooker::arcade
