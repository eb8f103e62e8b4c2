#include "core/common/dice.h"
#include "ui/render/theme.h"
#include "ui/studio/venue_art.h"

#include <QPainter>

// Lengths are in metres from the top left of the wall.

namespace snooker::studio {
namespace {

constexpr QColor oak{0x5c, 0x36, 0x1e};
constexpr double dado = 2.1;

void paintFramed(QPainter& painter, const QRectF& box, const QColor& frame, const QBrush& inside)
{
    painter.fillRect(box.adjusted(-0.012, 0, 0.02, 0.03), QColor(0, 0, 0, 90));
    painter.fillRect(box, frame);
    painter.fillRect(box.adjusted(0.03, 0.03, -0.03, -0.03), inside);
}

void paintPanelling(QPainter& painter)
{
    constexpr int stripes = 40;
    constexpr int panels = 10;
    const double width = wallSize.width();
    painter.fillRect(QRectF({}, wallSize), QColor(0x4a, 0x22, 0x24));
    for (int i = 0; i < stripes; ++i) {
        painter.fillRect(QRectF(i * width / stripes, 0, 0.05, dado), QColor(0x55, 0x2b, 0x29));
    }
    painter.fillRect(QRectF(0, dado, width, wallSize.height()), oak);
    for (int i = 0; i < panels; ++i) {
        const QRectF panel(i * width / panels + 0.07, dado + 0.16, width / panels - 0.14, 0.7);
        painter.fillRect(panel.adjusted(0, 0, 0.012, 0.014), oak.lighter(135));
        painter.fillRect(panel, oak.darker(165));
        painter.fillRect(panel.adjusted(0.03, 0.035, -0.02, -0.02), oak.darker(108));
    }
    painter.fillRect(QRectF(0, dado - 0.02, width, 0.05), oak.lighter(150));
    painter.fillRect(QRectF(0, dado + 0.03, width, 0.025), oak.darker(200));
    painter.fillRect(QRectF(0, wallSize.height() - 0.14, width, 0.14), oak.darker(190));
}

void paintSconce(QPainter& painter, QPointF at)
{
    QRadialGradient glow(at, 0.8);
    glow.setStops(
        {{0, QColor(255, 196, 110, 190)}, {0.3, QColor(240, 150, 70, 80)}, {1, QColor(230, 130, 60, 0)}});
    painter.fillRect(QRectF(at, at).adjusted(-0.8, -0.8, 0.8, 0.8), glow);
    painter.fillRect(QRectF(at.x() - 0.012, at.y(), 0.024, 0.2), theme::gold.darker(170));
    painter.setBrush(QColor(255, 236, 190));
    painter.drawPolygon(
        QPolygonF({{-0.05, -0.08}, {0.05, -0.08}, {0.095, 0.07}, {-0.095, 0.07}}).translated(at));
}

void paintScoreboard(QPainter& painter, const QRectF& box)
{
    constexpr int numbers = 20;
    paintFramed(painter, box, oak.lighter(140), QColor(0x14, 0x12, 0x10));
    for (const auto& [share, score] : {std::pair{0.24, 7}, {0.66, 13}}) {
        const auto at = [&, y = box.top() + share * box.height()](int number) {
            return QPointF(box.left() + box.width() * (number + 1.3) / (numbers + 2), y);
        };
        for (int number = 0; number < numbers; ++number) {
            painter.fillRect(QRectF(at(number), QSizeF(0.02, 0.035)), QColor(0xd8, 0xcc, 0xa8));
        }
        painter.fillRect(QRectF(at(0) + QPointF(0, 0.06), at(numbers) + QPointF(-0.02, 0.072)), theme::gold);
        painter.fillRect(QRectF(at(score) + QPointF(-0.008, 0.04), QSizeF(0.036, 0.05)),
                         theme::gold.lighter(120));
    }
}

void paintCueRack(QPainter& painter, const QRectF& box)
{
    constexpr int cues = 7;
    for (const double y : {box.top() + 0.25, box.bottom() - 0.04}) {
        painter.fillRect(QRectF(box.left(), y, box.width(), 0.07), oak.lighter(135));
    }
    for (int i = 0; i < cues; ++i) {
        const double x = box.left() + box.width() * (i + 0.5) / cues;
        QLinearGradient wood(0, box.top(), 0, box.bottom());
        wood.setStops({{0.6, QColor(0xd8, 0xb4, 0x7c)}, {0.72, QColor(0x1c, 0x14, 0x10)}});
        painter.setBrush(wood);
        painter.drawPolygon(QPolygonF({{x - 0.006, box.top()},
                                       {x + 0.006, box.top()},
                                       {x + 0.016, box.bottom()},
                                       {x - 0.016, box.bottom()}}));
    }
}

/// Hills at evening.
void paintLandscape(QPainter& painter, const QRectF& box, const QColor& sky)
{
    QLinearGradient view(box.topLeft(), box.bottomLeft() + QPointF(0.06, 0));
    view.setStops({{0, sky.darker(150)},
                   {0.52, sky},
                   {0.56, QColor(0x4c, 0x5c, 0x48)},
                   {0.7, QColor(0x44, 0x54, 0x2c)},
                   {0.73, QColor(0x28, 0x38, 0x20)}});
    paintFramed(painter, box, theme::gold.darker(160), QColor(0xb8, 0xac, 0x90));
    painter.fillRect(box.adjusted(0.07, 0.07, -0.07, -0.07), view);
}

} // namespace

QImage paintClubWall()
{
    QImage picture(1024, 512, QImage::Format_RGB32);
    QPainter painter(&picture);
    painter.scale(picture.width() / wallSize.width(), picture.height() / wallSize.height());
    paintPanelling(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    paintLandscape(painter, {1.25, 1.42, 0.66, 0.5}, QColor(0xd0, 0xa0, 0x68));
    paintScoreboard(painter, {2.7, 1.5, 1.0, 0.42});
    paintCueRack(painter, {4.45, 1.35, 0.7, 1.45});
    paintLandscape(painter, {5.7, 1.4, 0.42, 0.54}, QColor(0x8c, 0xa8, 0xb8));
    for (const double x : {0.82, 2.3, 4.1, 5.45}) {
        paintSconce(painter, {x, 1.5});
    }
    painter.end();
    soften(picture);
    return picture;
}

QImage paintParquet()
{
    constexpr int size = 512;
    constexpr int width = 32; // px of a block, which is four times as long
    constexpr int cells = size / width;
    Dice dice(7);
    std::array<double, std::size_t{cells} * cells> tones{};
    std::ranges::generate(tones, [&] { return dice.between(-42, 42); });
    std::array<double, size> fibres{};
    std::ranges::generate(fibres, [&] { return dice.between(-22, 22); });

    QImage picture(size, size, QImage::Format_Grayscale8);
    for (int y = 0; y < size; ++y) {
        uchar* row = picture.scanLine(y);
        for (int x = 0; x < size; ++x) {
            const int phase = (x / width - y / width + cells) % 8;
            const bool lying = phase < 4;
            const int fromStart = lying ? phase : 7 - phase;
            const int block = lying ? y / width * cells + (x / width - fromStart + cells) % cells
                                    : (y / width - fromStart + cells) % cells * cells + x / width;
            const int across = (lying ? y : x) % width;
            const bool joint = across == 0 || (fromStart == 0 && (lying ? x : y) % width == 0);
            row[x] =
                static_cast<uchar>(joint ? 20 : 135 + tones[block] + fibres[(across + 37 * block) % size]);
        }
    }
    return picture;
}

} // namespace snooker::studio
