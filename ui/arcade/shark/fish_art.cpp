#include "ui/arcade/shark/fish_art.h"

#include "ui/arcade/shark/shapes.h"

#include <QPainter>

// A fish is drawn from its tail's tip at x = -100 to its nose at 100, with y down.

namespace snooker::arcade {
namespace {

constexpr double tailRoot = -62;

struct Anatomy {
    double depth; ///< From the spine to the back.
    QColor back;
    QColor flank;
    QColor belly;
    QColor fins;
    double tailSpread;
    double tailFork;  ///< How far the middle of its edge is cut in. A fan has less than none.
    double finHeight; ///< Above the back.
    double nose = 100;
};

const Anatomy& anatomyOf(Species species)
{
    static const std::array<Anatomy, speciesCount> all{
        {{24, 0x2f6f9c, 0xbfdbe8, 0xffffff, 0x8fb9d0, 30, 24, 16},
         {44, 0xf0600c, 0xff8a1e, 0xffb050, 0xf2701a, 36, -10, 20},
         {54, 0x1530b8, 0x2a62f4, 0x58a0ff, 0xffd628, 38, 8, 12},
         {66, 0xa8842c, 0xecd070, 0xfff8e0, 0xe0a840, 28, -8, 0},
         {62, 0xf4b810, 0xffe45a, 0xfff8d0, 0xffe98c, 34, 2, 56},
         {38, 0xa82820, 0xd8503a, 0xf4a890, 0xf4c4b0, 34, -10, 0},
         {33, 0x14305c, 0x7c9fbe, 0xf0f6fa, 0xf0cc3c, 42, 30, 24},
         {18, 0x33256e, 0x6f86cc, 0xeceffa, 0x4a44a8, 32, 30, 30, 58}}};
    return all[static_cast<std::size_t>(species)];
}

QPainterPath bodyOf(const Anatomy& fish)
{
    const double d = fish.depth;
    const double n = fish.nose;
    const double wrist = 3 + d / 8;
    return rounded(QPolygonF({{n + 4, 2},
                              {n - 22, -0.8 * d},
                              {12, -1.12 * d},
                              {-36, -0.7 * d},
                              {-58, -wrist},
                              {-72, -wrist},
                              {-72, wrist},
                              {-58, wrist},
                              {-36, 0.7 * d},
                              {12, 1.12 * d},
                              {n - 22, 0.8 * d}}));
}

void paintTail(QPainter& painter, const Anatomy& fish, double beat)
{
    // Seen from the side, a beating tail shortens and lengthens.
    const double reach = 38 * (0.8 + 0.2 * std::cos(2 * beat));
    const QPointF upper(tailRoot - reach, -fish.tailSpread + 5 * std::sin(beat));
    const QPointF lower = upper + QPointF(0, 2 * fish.tailSpread);
    const QPointF notch(tailRoot - reach + fish.tailFork, 0);
    const QPointF root(tailRoot + 18, 0);
    painter.fillPath(fish.tailFork > 0 ? rounded(QPolygonF({root, upper, upper, notch, lower, lower}))
                                       : rounded(QPolygonF({root, root, upper, notch, lower})),
                     fish.fins);
}

void paintSpines(QPainter& painter, QPointF root, QSizeF reach, std::pair<int, int> degrees, const QPen& pen)
{
    painter.setPen(pen);
    for (int angle = degrees.first; angle <= degrees.second; angle += 18) {
        const Vec2 way = heading(angle);
        painter.drawLine(root, root + QPointF(way.x * reach.width(), way.y * reach.height()));
    }
    painter.setPen(Qt::NoPen);
}

void paintFins(QPainter& painter, Species species, const Anatomy& fish)
{
    if (species == Species::Puffer) {
        paintSpines(painter, {16, 0}, {88, 82}, {20, 340}, QPen(fish.belly, 4, Qt::SolidLine, Qt::RoundCap));
    } else if (species == Species::Lionfish) {
        for (const auto& [reach, colour] :
             {std::pair{98.0, fish.fins}, {80.0, fish.back}, {62.0, fish.fins}}) {
            const QPen pen(colour, 8, Qt::SolidLine, Qt::RoundCap);
            paintSpines(painter, {22, 0}, {reach, reach}, {208, 298}, pen);
            paintSpines(painter, {30, 0}, {reach, reach * 0.85}, {84, 156}, pen);
        }
    } else {
        const bool streamlined = fish.tailFork > 20;
        for (const double side : {-1.0, streamlined ? 0.8 : 1.0}) {
            const QPointF tip(streamlined ? -4 : -44, side * (fish.depth + fish.finHeight));
            painter.fillPath(rounded(QPolygonF({{50, 0},
                                                {30, tip.y() * 0.92},
                                                tip,
                                                tip,
                                                {streamlined ? 4.0 : -30.0, side * fish.depth * 0.8},
                                                {-50, 0}})),
                             fish.fins);
        }
    }
    if (species == Species::Swordfish) {
        painter.setBrush(fish.flank);
        painter.drawPolygon(QPolygonF({{44, -6}, {108, -1}, {44, 4}}));
    }
}

/// A stripe across the body, bowed toward the tail.
void paintBand(QPainter& painter, double x, double width, const QColor& colour)
{
    QPainterPath band({x + 10, -80});
    band.quadTo(x - 16, 0, x + 10, 80);
    painter.strokePath(band, QPen(colour, width));
}

void paintMarkings(QPainter& painter, Species species)
{
    const QColor ink(0x14, 0x18, 0x2c);
    switch (species) {
    case Species::Clownfish:
        for (const double x : {50, 2, -50}) {
            paintBand(painter, x, 23, ink);
            paintBand(painter, x, 15, Qt::white);
        }
        break;
    case Species::Tang:
        painter.fillPath(
            rounded(QPolygonF({{70, -22}, {20, -50}, {-66, -8}, {-66, 4}, {20, 8}, {-20, -16}, {20, -26}})),
            ink);
        break;
    case Species::Angelfish:
        for (const double x : {46, 8, -30}) {
            paintBand(painter, x, 15, ink);
        }
        break;
    case Species::Lionfish:
        for (int x = -50; x < 70; x += 22) {
            paintBand(painter, x, 8, {0xff, 0xea, 0xdc});
        }
        break;
    case Species::Sardine:
    case Species::Puffer:
        painter.setBrush(QColor(0x20, 0x28, 0x30, 130));
        for (int spot = 0; spot < 5; ++spot) {
            const bool puffer = species == Species::Puffer;
            const double radius = puffer ? 7 : 3.5;
            painter.drawEllipse(QPointF(38 - 17 * spot, puffer ? -16 - 22 * (spot % 2) : -5), radius, radius);
        }
        break;
    case Species::Tuna:
    case Species::Swordfish:
        painter.fillPath(rounded(QPolygonF({{60, -6}, {0, -7}, {-70, -1}, {0, -1}})),
                         QColor(species == Species::Tuna ? 0xf0cc3c : 0x60d8f8));
        break;
    }
}

void paintFace(QPainter& painter, const Anatomy& fish, double beat)
{
    const QPointF root(fish.nose - 62, fish.depth * 0.2);
    const QPointF tip = root + QPointF(-34, fish.depth * (0.3 + 0.12 * std::sin(beat)));
    painter.fillPath(rounded(QPolygonF({root, root, tip - QPointF(0, fish.depth * 0.35), tip, tip})),
                     fish.fins.darker(112));
    const QPointF eye(fish.nose - 18 - fish.depth / 4, -fish.depth * 0.2);
    const double radius = 2 + fish.depth / 6;
    painter.setBrush(Qt::white);
    painter.drawEllipse(eye, radius, radius);
    painter.setBrush(QColor(0x10, 0x14, 0x20));
    painter.drawEllipse(eye + QPointF(radius / 6, 0), radius * 0.62, radius * 0.62);
}

} // namespace

QImage renderFish(Species species, double size, double beat)
{
    const Anatomy& fish = anatomyOf(species);
    const double halfHeight =
        fish.finHeight == 0 ? 104 : std::max(fish.depth + fish.finHeight, fish.tailSpread) + 8;
    QImage image((QSizeF(220, 2 * halfHeight) * size / 100).toSize().expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(image.rect()).center());
    painter.scale(size / 100, size / 100);
    painter.setPen(Qt::NoPen);

    // The body goes first, so that the markings can keep within it and the fins can go behind it.
    painter.fillPath(bodyOf(fish), shadedDown(-fish.depth, fish.depth, {fish.back, fish.flank, fish.belly}));
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    paintMarkings(painter, species);
    painter.fillPath(bodyOf(fish),
                     shadedDown(-fish.depth, fish.depth,
                                {QColor(255, 255, 255, 40), Qt::transparent, QColor(0, 30, 70, 70)}));
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    paintTail(painter, fish, beat);
    paintFins(painter, species, fish);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    paintFace(painter, fish, beat);
    return image;
}

} // namespace snooker::arcade
