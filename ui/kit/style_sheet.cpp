#include "ui/kit/style_sheet.h"

#include "ui/render/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QRegularExpression>
#include <QWidget>

namespace snooker::theme {
namespace {

constexpr int usualFontSize = 14; // px

} // namespace

void apply()
{
    QApplication::setStyle("Fusion");
    QApplication::setFont(font(usualFontSize));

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
                                                                        {"$good", good},
                                                                        {"$bad", bad}};
    for (const auto& [name, colour] : colours) {
        sheet.replace(name, colour.name());
    }
    qApp->setStyleSheet(sheet);
}

QString zoomedStyleSheet(double zoom)
{
    static const QRegularExpression length(R"(\d+(?=px))");
    const QString usual = QString("* { font-size: %1px; }").arg(usualFontSize) + qApp->styleSheet();
    QString zoomed;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : length.globalMatch(usual)) {
        zoomed += usual.mid(copied, match.capturedStart() - copied);
        zoomed += QString::number(static_cast<int>(match.captured().toInt() * zoom));
        copied = match.capturedEnd();
    }
    return zoomed + usual.mid(copied);
}

double zoomOf(const QWidget* widget)
{
    return std::max(1.0, static_cast<double>(widget->font().pixelSize()) / usualFontSize);
}

} // namespace snooker::theme
