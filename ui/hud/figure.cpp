#include "ui/hud/figure.h"

#include <QPainter>

#include <array>
#include <utility>

namespace snooker {
namespace {

QColor inkFor(Figure::Tone tone)
{
    constexpr std::array inks{theme::text, theme::gold, theme::muted};
    return inks[std::to_underlying(tone)];
}

} // namespace

void Figure::draw(QPainter& painter, const QRectF& box, Qt::Alignment alignment) const
{
    theme::drawText(painter, {box.topLeft(), QSizeF(box.width(), captionHeight)}, alignment, caption,
                    captionFont(), theme::muted);
    theme::drawText(painter, box.adjusted(0, captionHeight, 0, 0), alignment, value,
                    theme::font(25, QFont::DemiBold), inkFor(tone));
}

void Figure::drawInPanel(QPainter& painter, const QRectF& box) const
{
    theme::drawText(painter, box.adjusted(0, 4, 0, -18), Qt::AlignHCenter, value,
                    theme::font(18, QFont::DemiBold), inkFor(tone));
    theme::drawText(painter, box.adjusted(0, 28, 0, -4), Qt::AlignHCenter, caption, theme::font(10),
                    theme::muted);
}

void drawPlate(QPainter& painter, const QRectF& box, const QColor& colour, double slant)
{
    QLinearGradient light(box.topLeft(), box.bottomLeft());
    light.setStops({{0, colour.lighter(150)}, {0.06, colour.lighter(112)}, {1, colour.darker(122)}});
    const QPointF lean(slant, 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(light);
    painter.drawPolygon(
        QPolygonF({box.topLeft() + lean, box.topRight(), box.bottomRight() - lean, box.bottomLeft()}));
}

void drawScorePlate(QPainter& painter, const QRectF& box, const QString& score, bool golden)
{
    drawPlate(painter, box, golden ? theme::gold : broadcastBlue.lighter(250));
    theme::drawText(painter, box, Qt::AlignHCenter, score, theme::font(26, QFont::Bold),
                    golden ? theme::background : theme::text);
}

} // namespace snooker
