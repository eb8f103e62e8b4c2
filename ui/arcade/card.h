#pragma once

#include <QImage>
#include <QRectF>
#include <QString>

class QPainter;

namespace snooker::arcade {

/// Words laid over the top of a game. Any part may be empty.
struct Card {
    QString heading;
    QString text;
    QString prompt; ///< What to press.

    friend bool operator==(const Card&, const Card&) = default;
};

/// How much larger than designed the things laid over a view are.
inline double overlayScale(const QRectF& view)
{
    return std::min(view.width() / 1100, view.height() / 560);
}

/// Keeps the last card as a picture, since laying out its text costs much more than copying it.
class CardPainter {
public:
    void paint(QPainter& painter, const QRectF& view, const Card& card);

private:
    Card m_card;
    double m_pixelScale = 0;
    QImage m_picture;
};

} // namespace snooker::arcade
