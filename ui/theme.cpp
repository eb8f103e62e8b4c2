#include "ui/theme.h"

#include <QApplication>
#include <QFile>
#include <QPainter>

namespace snooker::theme {

QFont font(double pixels, QFont::Weight weight)
{
    QFont type(QStringList{"Inter", "WenQuanYi Micro Hei"});
    type.setPixelSize(std::max(1, qRound(pixels)));
    type.setWeight(weight);
    return type;
}

QColor withAlpha(QColor colour, double alpha)
{
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

void drawText(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& line,
              const QFont& type, const QColor& colour)
{
    painter.setFont(type);
    painter.setPen(colour);
    painter.drawText(box,
                     static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(type).elidedText(line, Qt::ElideRight, box.width()));
}

void drawPanel(QPainter& painter, const QRectF& box, const QBrush& fill, double radius)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, radius, radius);
}

void apply()
{
    QApplication::setStyle("Fusion");
    QApplication::setFont(font(14));

    QPalette palette(text, panel, raised, background, raised, text, text, surface, background);
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::Highlight, gold);
    palette.setColor(QPalette::HighlightedText, background);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::Link, gold);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, muted.darker(160));
    }
    QApplication::setPalette(palette);

    QFile file(":/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> colours{{"$background", background},
                                                                        {"$surface", surface},
                                                                        {"$panel", panel},
                                                                        {"$raised", raised},
                                                                        {"$text", text},
                                                                        {"$muted", muted},
                                                                        {"$gold", gold},
                                                                        {"$bad", bad}};
    for (const auto& [name, colour] : colours) {
        sheet.replace(name, colour.name());
    }
    qApp->setStyleSheet(sheet);
}

} // namespace snooker::theme
