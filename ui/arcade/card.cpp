#include "ui/arcade/card.h"

#include "ui/theme.h"

#include <QPainter>

namespace snooker::arcade {
namespace {

struct Paragraph {
    QString text;
    QFont font;
    QColor colour;
    QRectF box;
};

} // namespace

void paintCard(QPainter& painter, const QRectF& view, const Card& card)
{
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap | Qt::TextDontClip;
    const double k = overlayScale(view);
    std::vector<Paragraph> paragraphs{{card.heading, theme::font(28 * k, QFont::Bold), theme::gold},
                                      {card.text, theme::font(18 * k), theme::text},
                                      {card.prompt, theme::font(15 * k, QFont::DemiBold), theme::sky}};
    std::erase_if(paragraphs, [](const Paragraph& paragraph) { return paragraph.text.isEmpty(); });
    if (paragraphs.empty()) {
        return;
    }

    QRectF room(view.center().x() - 320 * k, view.top() + 32 * k, 640 * k, view.height());
    QRectF used;
    for (Paragraph& paragraph : paragraphs) {
        paragraph.box = room;
        const QRectF extent = QFontMetricsF(paragraph.font).boundingRect(room, flags, paragraph.text);
        used |= extent;
        room.moveTop(extent.bottom() + 8 * k);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::withAlpha(theme::gold, 0.7), k));
    painter.setBrush(theme::withAlpha(theme::surface, 0.92));
    painter.drawRoundedRect(used.adjusted(-26 * k, -14 * k, 26 * k, 15 * k), 12 * k, 12 * k);
    for (const Paragraph& paragraph : paragraphs) {
        painter.setFont(paragraph.font);
        painter.setPen(paragraph.colour);
        painter.drawText(paragraph.box, flags, paragraph.text);
    }
}

} // namespace snooker::arcade
