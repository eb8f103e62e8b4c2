#include "ui/hud/figure.h"

#include <QPainter>

namespace snooker {

void Figure::draw(QPainter& painter, const QRectF& box, Qt::Alignment alignment) const
{
    theme::drawText(painter, {box.topLeft(), QSizeF(box.width(), captionHeight)}, alignment, caption,
                    captionFont(), theme::muted);
    theme::drawText(painter, box.adjusted(0, captionHeight, 0, 0), alignment, value,
                    theme::font(25, QFont::DemiBold), colour);
}

void Figure::drawInPanel(QPainter& painter, const QRectF& box) const
{
    theme::drawText(painter, box.adjusted(0, 4, 0, -18), Qt::AlignHCenter, value,
                    theme::font(18, QFont::DemiBold), colour);
    theme::drawText(painter, box.adjusted(0, 28, 0, -4), Qt::AlignHCenter, caption, theme::font(10),
                    theme::muted);
}

void drawScorePlate(QPainter& painter, const QRectF& box, const QString& score, bool golden)
{
    painter.fillRect(box, golden ? theme::gold : theme::raised);
    theme::drawText(painter, box, Qt::AlignHCenter, score, theme::font(26, QFont::DemiBold),
                    golden ? theme::background : theme::text);
}

} // namespace snooker
