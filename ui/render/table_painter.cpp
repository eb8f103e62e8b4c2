#include "ui/render/table_painter.h"

#include "core/common/dice.h"
#include "ui/render/table_shape.h"
#include "ui/render/theme.h"

#include <utility>

namespace snooker {
namespace {

using Outline = TableShape::Outline;
using Rail = TableShape::Rail;

constexpr QColor wood{0x56, 0x26, 0x14};
constexpr QColor brass{0xcf, 0xa8, 0x4e};
constexpr QColor leather{0x2b, 0x19, 0x10};
constexpr QColor darkness{0x05, 0x05, 0x06};

QColor black(double alpha)
{
    return theme::withAlpha(Qt::black, alpha);
}

QColor white(double alpha)
{
    return theme::withAlpha(Qt::white, alpha);
}

/// Flecks of light and shade, combed along the table as the nap is.
const QImage& napTile()
{
    static const QImage tile = [] {
        constexpr int size = 256;
        QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
        Dice dice(1);
        double shade = 0;
        for (int y = 0; y < size; ++y) {
            for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), size)) {
                shade = 0.45 * shade + dice.between(-1, 1);
                const int light = qRound(shade * 4);
                pixel = shade > 0 ? qRgba(light, light, light, light) : qRgba(0, 0, 0, qRound(-shade * 11));
            }
        }
        return image;
    }();
    return tile;
}

void paintNap(const WorldPainter& world, const QPolygonF& cloth)
{
    QBrush nap(napTile());
    const double pixel = 1 / world.painter().device()->devicePixelRatio();
    nap.setTransform(QTransform::fromScale(pixel, pixel));
    world.fill(cloth, nap);
}

/// The lamps hang over the middle of the table, so the cloth dims toward its corners.
QBrush lampLight(const Camera& camera, const QColor& cloth)
{
    QRadialGradient gradient({}, 1);
    gradient.setStops({{0, cloth.lighter(113)},
                       {0.45, cloth.lighter(104)},
                       {0.8, cloth.darker(118)},
                       {1, cloth.darker(142)}});
    QBrush brush(gradient);
    const Vec2 centre = *camera.project({});
    const double scale = camera.scaleAt({});
    brush.setTransform(QTransform::fromTranslate(centre.x, centre.y).scale(2.35 * scale, 1.45 * scale));
    return brush;
}

/// A soft edge on the left of a line, as a few ever narrower bands.
void paintShadowAlong(const WorldPainter& world, const Outline& line, double width, double depth)
{
    constexpr int layers = 8;
    for (int layer = 1; layer <= layers; ++layer) {
        Outline band(line.rbegin(), line.rend());
        for (std::size_t i = 0; i < line.size(); ++i) {
            const Vec2 before = i > 0 ? unit(line[i] - line[i - 1]) : Vec2{};
            const Vec2 after = i + 1 < line.size() ? unit(line[i + 1] - line[i]) : Vec2{};
            band.push_back(line[i] + leftOf(unit(before + after)) * (width * layer / layers));
        }
        world.fill(band, 0, black(depth / layers));
    }
}

void paintMarkings(const WorldPainter& world, const Table& table, Detail detail)
{
    const auto& [baulkLine, dRadius, spots] = table.markings;
    const double halfWidth = table.equipment.half.y;
    const double width = std::clamp(0.0028 * world.camera().scaleAt({baulkLine, 0, 0}), 1.0, 2.0);
    const QPen chalk =
        detail == Detail::Fine ? QPen(white(0.5), width) : QPen(white(0.7), 0); // A hairline is quick.
    world.stroke(std::array{Vec2{baulkLine, -halfWidth}, Vec2{baulkLine, halfWidth}}, 0, chalk);
    world.stroke(arcOf({{baulkLine, 0}, dRadius}, 90, 180), 0, chalk);
    for (const Vec2 spot : spots) {
        world.fill(arcOf({spot, 0.004}), 0, chalk.color());
    }
}

/// A strip along a rail, between two distances behind its nose.
std::array<Vec2, 4> stripOf(const Rail& rail, double from, double to, double start = -2, double end = 2)
{
    const Vec2 normal = rail.cushion->normal;
    const auto at = [&](double along, double behind) {
        return leftOf(normal) * along - normal * (rail.cushion->offset + behind);
    };
    return {at(start, from), at(end, from), at(end, to), at(start, to)};
}

/// Shades across a side, from one distance behind its nose to another.
QBrush across(const WorldPainter& world, const Rail& rail, double from, double to,
              const QGradientStops& stops)
{
    const QPolygonF strip = world.project(stripOf(rail, from, to), 0);
    QLinearGradient gradient(strip.value(0), strip.value(3));
    gradient.setStops(stops);
    return gradient;
}

void paintGrain(const WorldPainter& world, const Rail& rail)
{
    world.painter().save();
    world.painter().setClipRegion(world.project(rail.wood, TableShape::railHeight).toPolygon(),
                                  Qt::IntersectClip);
    Dice dice(static_cast<std::uint64_t>(360 + bearing(rail.nose.front())));
    for (int streak = 0; streak < 150; ++streak) {
        const double behind = TableShape::cushionWidth + dice.between(0, TableShape::railWidth - 0.004);
        const double middle = dice.between(-2, 2);
        const double reach = dice.between(0.1, 0.6);
        const auto [a, b, c, d] =
            stripOf(rail, behind, behind + dice.between(0.001, 0.004), middle - reach, middle + reach);
        const std::array lens{a, (a + b) / 2, c, (c + d) / 2};
        world.fill(lens, TableShape::railHeight,
                   streak % 3 == 0 ? QColor(0xd8, 0x84, 0x48, 26) : black(0.15));
    }
    world.painter().restore();
}

void paintCushion(const WorldPainter& world, const Rail& rail, double noseHeight, const QColor& cloth,
                  Detail detail)
{

    std::vector<Vec3> top;
    for (const Vec2 point : rail.nose) {
        const double behind = -dot(point, rail.cushion->normal) - rail.cushion->offset;
        top.push_back(
            withZ(point, std::lerp(noseHeight, TableShape::railHeight, behind / TableShape::cushionWidth)));
    }
    if (detail == Detail::Plain) {
        world.fill(top, cloth.darker(106));
    } else {
        world.fill(top, across(world, rail, 0, TableShape::cushionWidth,
                               {{0, cloth.lighter(112)},
                                {0.25, cloth.darker(102)},
                                {0.85, cloth.darker(122)},
                                {1, cloth.darker(165)}}));
        paintNap(world, world.project(top));
        world.stroke(rail.nose, noseHeight, QPen(theme::withAlpha(cloth.lighter(150), 0.55), 0));
    }
}

void paintWood(const WorldPainter& world, const Rail& rail, Detail detail)
{
    constexpr double height = TableShape::railHeight;
    constexpr double inner = TableShape::cushionWidth;

    if (detail == Detail::Plain) {
        world.fill(rail.wood, height, wood.lighter(112));

    } else {
        world.fill(rail.wood, height,
                   across(world, rail, inner, inner + TableShape::railWidth,
                          {{0, wood.darker(150)},
                           {0.08, wood.lighter(112)},
                           {0.4, wood.lighter(128)},
                           {0.8, wood},
                           {1, wood.darker(190)}}));
        paintGrain(world, rail);
        world.stroke(rail.edge, height, QPen(theme::withAlpha(wood.lighter(190), 0.5), 0));
    }
}

QBrush polish(const WorldPainter& world, const Equipment& equipment, const Outline& plate, Detail detail)
{
    if (detail == Detail::Plain) {
        return brass;
    }
    const Vec2 hole = holeCentre(equipment.pocketNearest(plate.front()));
    QConicalGradient gradient(toPoint(*world.camera().project(withZ(hole, 0))), 40);
    gradient.setStops({{0, brass.darker(150)},
                       {0.25, brass.lighter(140)},
                       {0.5, brass.darker(150)},
                       {0.75, brass.lighter(118)},
                       {1, brass.darker(150)}});
    return gradient;
}

} // namespace

QColor colourOf(Cloth cloth)
{
    constexpr std::array colours{QColor(0x1b, 0x80, 0x3f), QColor(0x1f, 0x6f, 0x9e), QColor(0x74, 0x24, 0x3a),
                                 QColor(0x55, 0x60, 0x6b)};
    return colours[std::to_underlying(cloth)];
}

void paintBed(const WorldPainter& world, TablePreset preset, Cloth cloth, Detail detail)
{
    const TableShape& shape = TableShape::of(preset);
    const QPolygonF bed = world.project(shape.bed, 0);
    if (detail == Detail::Fine) {
        for (const Rail& rail : shape.rails) {
            paintShadowAlong(world, rail.edge, 0.03, 0.8);
        }
    }
    // The rails cover the bed's edges, so they need no smoothing.
    world.painter().setRenderHint(QPainter::Antialiasing, false);
    world.fill(bed, detail == Detail::Fine ? lampLight(world.camera(), colourOf(cloth)) : colourOf(cloth));
    world.painter().setRenderHint(QPainter::Antialiasing);
    paintMarkings(world, Table::of(preset), detail);
    if (detail == Detail::Fine) {
        paintNap(world, bed);
        for (const Rail& rail : shape.rails) {
            paintShadowAlong(world, rail.nose, 0.018, 0.6);
        }
    }
    for (const Outline& hole : shape.holes) {
        world.fill(hole, 0, darkness);
    }
}

void paintRails(const WorldPainter& world, TablePreset preset, Cloth cloth, Detail detail)
{
    const Equipment& equipment = equipmentOf(preset);
    const std::vector<Rail>& rails = TableShape::of(preset).rails;
    for (const Rail& rail : rails) {
        paintCushion(world, rail, equipment.noseHeight, colourOf(cloth), detail);
    }
    for (const Rail& rail : rails) {
        paintWood(world, rail, detail);
    }
    for (const Rail& rail : rails) {
        for (std::size_t end = 0; end < 2; ++end) {
            world.fill(rail.brass[end], TableShape::railHeight,
                       polish(world, equipment, rail.brass[end], detail));
            world.fill(rail.leather[end], TableShape::railHeight, leather.lighter(150));
        }
    }
}

} // namespace snooker
