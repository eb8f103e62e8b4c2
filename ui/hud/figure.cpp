#include "ui/hud/figure.h"

#include <QPainter>

#include <array>

namespace snooker {
namespace {

QColor inkFor(Figure::Tone tone)
{
    constexpr std::array inks{theme::text, theme::gold, theme::muted};
    return inks[static_cast<std::size_t>(tone)];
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

void drawScorePlate(QPainter& painter, const QRectF& box, const QString& score, bool golden)
{
    painter.fillRect(box, golden ? theme::gold : theme::raised);
    theme::drawText(painter, box, Qt::AlignHCenter, score, theme::font(26, QFont::DemiBold),
                    golden ? theme::background : theme::text);
}

} // namespace snooker
