#include "ui/studio/replay_tag.h"

#include "ui/render/theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace snooker {

void paintReplayTag(QPainter& painter, const QRectF& picture)
{
    const double height = std::max(26.0, picture.height() / 19);
    const QString word = QCoreApplication::translate("ReplayTag", "SLOW REPLAY");
    const QFont type = theme::font(height / 2, QFont::ExtraBold);
    QRectF tag(0, 0, QFontMetricsF(type).horizontalAdvance(word) + height, height);
    tag.moveTopRight(picture.topRight() + QPointF(-height, height) * 0.6);
    painter.setRenderHint(QPainter::Antialiasing);
    theme::drawPanel(painter, tag, theme::gold, height / 8);
    theme::drawText(painter, tag, Qt::AlignHCenter, word, type, theme::background);
}

} // namespace snooker
