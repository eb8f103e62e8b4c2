#include "core/common/dice.h"
#include "ui/render/theme.h"
#include "ui/studio/venue_art.h"

#include <QPainter>

#include <span>

namespace snooker::studio {
namespace {

/// A triangle of balls, which is the game's badge.
void paintBadge(QPainter& painter, QPointF apex, double radius, const QColor& colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (int row = 0; row < 3; ++row) {
        for (int ball = 0; ball <= row; ++ball) {
            painter.drawEllipse(apex + QPointF(2.2 * ball - 1.1 * row, 1.9 * row) * radius, radius, radius);
        }
    }
}

void paintBanner(QPainter& painter, double middle, const QColor& cloth)
{
    painter.setPen(QPen(theme::gold.darker(120), 0.015));
    painter.setBrush(cloth);
    painter.drawPolygon(QPolygonF({{middle - 0.3, 0.1},
                                   {middle + 0.3, 0.1},
                                   {middle + 0.3, 1.62},
                                   {middle, 1.85},
                                   {middle - 0.3, 1.62}}));
    paintBadge(painter, {middle, 1.15}, 0.055, theme::gold);
}

} // namespace

void soften(QImage& picture)
{
    // The mean of two pixels, channel by channel. Four passes weigh each neighbour 1, 2, 1 in both
    // directions.
    const auto mean = [](QRgb a, QRgb b) { return (a | b) - (((a ^ b) & 0xfefefefeU) >> 1U); };
    const std::span pixels(reinterpret_cast<QRgb*>(picture.bits()), picture.sizeInBytes() / sizeof(QRgb));
    for (const std::size_t step : {1, 1, picture.width(), picture.width()}) {
        for (std::size_t i = 0; i + step < pixels.size(); ++i) {
            pixels[i] = mean(pixels[i], pixels[i + step]);
        }
    }
}

QImage paintBoards(const QColor& ground, const QColor& lettering, const QColor& trim)
{
    QImage picture(1024, 256, QImage::Format_RGB32);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient glow(0, 0, 0, picture.height());
    glow.setStops({{0, ground.darker(135)}, {0.42, ground.lighter(125)}, {1, ground.darker(170)}});
    painter.fillRect(picture.rect(), glow);
    painter.fillRect(0, 22, picture.width(), 4, trim);
    painter.fillRect(0, 218, picture.width(), 2, trim.darker(170));

    // The name is the same in every language, as on the title.
    QFont chinese = theme::font(58, QFont::DemiBold);
    chinese.setLetterSpacing(QFont::AbsoluteSpacing, 6);
    theme::drawText(painter, {0, 60, 512, 120}, Qt::AlignHCenter, "SNOOKER BATTLE",
                    theme::font(50, QFont::ExtraBold), trim);
    theme::drawText(painter, {590, 58, 420, 120}, Qt::AlignHCenter, "决战斯诺克", chinese, lettering);
    paintBadge(painter, {596, 103}, 8.5, QColor(0xd8, 0x2c, 0x30));
    return picture;
}

QImage paintHallWall()
{
    QImage picture(1024, 512, QImage::Format_RGB32);
    QPainter painter(&picture);
    painter.scale(picture.width() / wallSize.width(), picture.height() / wallSize.height());
    const QRectF whole({}, wallSize);
    painter.fillRect(whole, QColor(0x0d, 0x17, 0x22));
    constexpr int lamps = 4;
    for (int i = 0; i < lamps; ++i) {
        const QRectF bay(i * whole.width() / lamps, 0, whole.width() / lamps, whole.height());
        QRadialGradient beam({}, 1);
        beam.setStops(
            {{0, QColor(0x4c, 0xc0, 0xd0)}, {0.45, QColor(0x20, 0x70, 0x90, 170)}, {1, Qt::transparent}});
        QBrush brush(beam);
        brush.setTransform(QTransform::fromTranslate(bay.center().x(), 2.6).scale(bay.width() / 2, 2.6));
        painter.fillRect(bay, brush);
    }
    Dice dice(5);
    QLinearGradient folds(0, 0, whole.width(), 0);
    constexpr int creases = 96;
    for (int i = 0; i <= creases; ++i) {
        folds.setColorAt((i + (i % creases == 0 ? 0 : dice.between(-0.35, 0.35))) / creases,
                         theme::withAlpha(Qt::black, i % 2 == 0 ? 0 : dice.between(0.3, 0.65)));
    }
    painter.fillRect(whole, folds);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBanner(painter, whole.width() / 4, QColor(0x7a, 0x1c, 0x28));
    paintBanner(painter, whole.width() * 3 / 4, QColor(0x17, 0x35, 0x62));
    painter.end();
    soften(picture);
    return picture;
}

} // namespace snooker::studio
