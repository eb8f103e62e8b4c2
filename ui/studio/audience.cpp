#include "core/common/dice.h"
#include "ui/studio/venue_art.h"

#include <QPainter>
#include <QPainterPath>

#include <array>

// Lengths are in metres from the base of a person's neck, with y downward.

namespace snooker::studio {
namespace {

template <std::size_t count>
QColor anyOf(const std::array<QRgb, count>& colours, Dice& dice)
{
    return colours[dice.below(count)];
}

QBrush litFromAbove(const QColor& colour, double top, double bottom, int darkening)
{
    QLinearGradient gradient(0, top, 0, bottom);
    gradient.setStops({{0, colour.lighter(118)}, {0.3, colour}, {1, colour.darker(darkening)}});
    return gradient;
}

void paintBody(QPainter& painter, const QColor& skin, Dice& dice)
{
    constexpr std::array<QRgb, 14> clothes{0x2a3550, 0x1d2026, 0x5a6270, 0xc9cdd4, 0x7c2c34,
                                           0x2f5a48, 0x39618f, 0x6b5a44, 0x24262e, 0x93a9c4,
                                           0x563a62, 0xa8843c, 0x30343c, 0x1f2c44};
    const QColor coat = anyOf(clothes, dice);
    const double shoulder = dice.between(0.185, 0.225);
    QPainterPath body({-0.055, -0.012});
    body.cubicTo(-0.11, 0.025, -shoulder, 0.02, -shoulder - 0.012, 0.13);
    body.lineTo(-shoulder - 0.03, 0.6);
    body.lineTo(shoulder + 0.03, 0.6);
    body.lineTo(shoulder + 0.012, 0.13);
    body.cubicTo(shoulder, 0.02, 0.11, 0.025, 0.055, -0.012);
    painter.fillPath(body, litFromAbove(coat, 0, 0.5, 330));
    for (const double side : {-1.0, 1.0}) {
        const double armpit = side * (shoulder - 0.062);
        painter.setBrush(QColor(0, 0, 0, 90));
        painter.drawPolygon(QPolygonF({{armpit, 0.15}, {armpit + 0.014, 0.5}, {armpit - 0.014, 0.5}}));
    }
    if (dice.chance(0.5)) {
        painter.setBrush(
            litFromAbove(dice.chance(0.7) ? QColor(0xd6, 0xd9, 0xde) : anyOf(clothes, dice), 0, 0.3, 220));
        painter.drawPolygon(QPolygonF({{-0.058, -0.012}, {0.058, -0.012}, {0, dice.between(0.14, 0.32)}}));
    }
    painter.setBrush(skin.darker(175));
    painter.drawEllipse(QPointF(0, -0.025), 0.044, 0.062);
}

void paintHead(QPainter& painter, const QColor& skin, Dice& dice)
{
    constexpr std::array<QRgb, 8> hairs{0x17120f, 0x17120f, 0x2e1f15, 0x4f3420,
                                        0x8a6a3c, 0x8d8a86, 0xbdb9b2, 0x241a14};
    const QBrush hair = litFromAbove(anyOf(hairs, dice), -0.25, 0, 200);
    const double turn = dice.between(-0.016, 0.016);
    painter.rotate(dice.between(-7, 7));
    painter.setBrush(hair);
    const bool longHair = dice.chance(0.33);
    if (longHair) {
        painter.drawRoundedRect(QRectF(-0.096, -0.24, 0.192, dice.between(0.22, 0.31)), 0.09, 0.11);
    } else if (dice.chance(0.85)) {
        painter.drawEllipse(QPointF(-turn / 2, -0.16), 0.083, 0.088);
    }
    QRadialGradient face(turn, -0.155, 0.135);
    face.setStops({{0, skin}, {0.5, skin.darker(118)}, {1, skin.darker(215)}});
    painter.setBrush(face);
    painter.drawEllipse(QPointF(turn / 2, -0.118), 0.07, 0.098);
    if (longHair || dice.chance(0.6)) {
        painter.setBrush(hair);
        painter.drawEllipse(QPointF(dice.between(-0.02, 0.02), -0.208), 0.058, 0.027);
    }
    painter.setBrush(QColor(30, 14, 10, 105));
    painter.drawEllipse(QPointF(turn - 0.028, -0.132), 0.017, 0.0085);
    painter.drawEllipse(QPointF(turn + 0.028, -0.132), 0.017, 0.0085);
    painter.setBrush(QColor(70, 22, 18, 75));
    painter.drawEllipse(QPointF(turn, -0.066), 0.021, 0.006);
    painter.drawEllipse(QPointF(turn, -0.092), 0.012, 0.005);
}

void paintSpectator(QPainter& painter, Dice& dice)
{
    constexpr std::array<QRgb, 7> skins{0xe6b698, 0xdca888, 0xecc4a6, 0xd9b088, 0xb98058, 0x84563a, 0xe0ac94};
    const QColor skin = anyOf(skins, dice);
    const double size = dice.between(0.92, 1.05);
    painter.translate(dice.between(-0.015, 0.015), dice.between(-0.04, 0.04));
    painter.scale(size, size);
    paintBody(painter, skin, dice);
    paintHead(painter, skin, dice);
}

} // namespace

QImage paintAudience(const QColor& seats, int rows, double attendance)
{
    constexpr double rowRise = 0.46;
    QImage picture(1024, 512, QImage::Format_RGB32);
    picture.fill(QColor(7, 7, 10));
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    Dice dice(3);
    const double scale = picture.width() / standSize.width();
    for (int row = rows - 1; row >= 0; --row) {
        for (int seat = 0; seat < seatsInRow; ++seat) {
            const double x = (seat + 0.5) * standSize.width() / seatsInRow;
            painter.setTransform(
                QTransform::fromScale(scale, scale).translate(x, standSize.height() - 0.5 - row * rowRise));
            painter.setBrush(litFromAbove(seats, 0, 0.5, 400));
            painter.drawRoundedRect(QRectF(-0.24, 0.04, 0.48, 0.6), 0.07, 0.07);
            if (dice.chance(attendance)) {
                paintSpectator(painter, dice);
            }
        }
    }
    painter.end();
    soften(picture);
    soften(picture);
    return picture;
}

} // namespace snooker::studio
