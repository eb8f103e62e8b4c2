#include "ui/studio/venue_model.h"

#include "ui/render/theme.h"
#include "ui/studio/light.h"
#include "ui/studio/venue_art.h"

#include <utility>

namespace snooker::studio {
namespace {

/// Furnishes the room round one table.
class Fitter {
public:
    Fitter(Modeller& modeller, const Grains& grains, const TableFinishes& table, Vec2 outer)
        : m_modeller(modeller), m_table(table), m_outer(outer),
          m_fabric{modeller.add({.texture = grains.flecks,
                                 .palette = Palette({0.2, 0.24, 0.22}),
                                 .sharpness = 2,
                                 .pairedUpTo = 1}),
                   Qt::white,
                   spill(),
                   {0.75, 0.75}},
          m_paint{modeller.add({}), Qt::white, spill()}
    {
    }

    void fitClub();
    void fitHall();
    void fitArena();

private:
    /// The light that spills past the table, which shades the floor beneath itself.
    Light spill() const
    {
        return [outer = m_outer](Vec3 place, Vec3 normal) {
            const double away = distanceOutside(place.xy(), outer);
            const double pool = 0.1 + 0.9 / square(1 + square(length(Vec2{place.x / 1.45, place.y}) / 3.3));
            return whiteLight(pool * std::lerp(0.13, 1.0, fade(away, -0.08, 0.55)) * (0.7 + 0.3 * normal.z));
        };
    }

    enum class Focus { Sharp, Soft };

    Finish picture(const QImage& image, QSizeF size, Light light, Focus focus = Focus::Soft) const
    {
        // Seen from inside, a track runs from right to left.
        return {m_modeller.add({.texture = std::make_shared<const Texture>(image),
                                .sharpness = focus == Focus::Sharp ? 1.7 : 1.1,
                                .pairedUpTo = focus == Focus::Sharp ? 0.0 : 2.0}),
                Qt::white,
                std::move(light),
                {-size.width(), size.height()}};
    }

    Finish carpet(const QColor& colour) const
    {
        Finish finish = m_fabric.coloured(colour);
        finish.flat = true;
        return finish;
    }

    void layFloor(const Finish& finish);
    void layLine(const QColor& colour, Vec2 half);
    void hang(const Finish& finish, Vec2 from, Vec2 to, double top, double bottom, double middle);
    void raiseWalls(const Finish& finish, Vec2 half);
    void raiseBoards(const QImage& image, const QColor& ground, Vec2 half, double top);
    void raiseStands(const QImage& image, Vec2 half, double foot, double height, double brightness);
    void placeSeat(const QColor& colour, Vec2 centre, Vec2 facing, double halfWidth);
    void placePlayersCorner(const QColor& colour, Vec2 centre);
    void placeOtherTable(Vec2 centre);
    void enclose();

    Modeller& m_modeller;
    const TableFinishes& m_table;
    Vec2 m_outer;
    Finish m_fabric;
    Finish m_paint;
};

constexpr double roomReach = 14; // m from the table, beyond any camera

void Fitter::layFloor(const Finish& finish)
{
    constexpr double corner = 0.1; // m
    Section rings;
    for (const double out : {2 * roomReach, 4.0, 1.9, 0.55, 0.1, -corner}) {
        rings.push_back({out, floorLevel});
    }
    m_modeller.sweep(finish, trackRound(m_outer, corner, 3, 2), rings);
    m_modeller.level(finish, {0, 0, floorLevel}, m_outer - Vec2{corner, corner});
}

/// It must be laid before the floor.
void Fitter::layLine(const QColor& colour, Vec2 half)
{
    m_modeller.sweep(carpet(colour), trackRound(half, 0.45, 6, 2), {{0.04, floorLevel}, {0, floorLevel}});
}

/// A picture on an upright wall that faces left. `middle` is the share of its width that comes halfway along.
void Fitter::hang(const Finish& finish, Vec2 from, Vec2 to, double top, double bottom, double middle)
{
    constexpr double margin = 0.02; // The picture's top and bottom would bleed into each other.
    const double length = distance(from, to);
    const int steps = static_cast<int>(length / 1.4) + 1;
    m_modeller.sheet(finish, steps + 1, 2, [&](int column, int row) {
        const double share = 1.0 * column / steps;
        return Modeller::Knot{withZ(from + (to - from) * share, row == 0 ? top : bottom),
                              {(share - 0.5) * length + middle * finish.repeat.x,
                               (row == 0 ? margin : 1 - margin) * finish.repeat.y}};
    });
}

void Fitter::raiseWalls(const Finish& finish, Vec2 half)
{
    const std::array<Vec2, 5> corners{half, {-half.x, half.y}, -half, {half.x, -half.y}, half};
    for (std::size_t side = 0; side < 4; ++side) {
        hang(finish, corners[side], corners[side + 1], floorLevel + wallSize.height(), floorLevel, 0.5);
    }
}

/// Five names along each side, and three across each end. The corners are plain.
void Fitter::raiseBoards(const QImage& image, const QColor& ground, Vec2 half, double top)
{
    constexpr int cornerSteps = 5;
    const double nameWidth = half.x - half.y;
    const double radius = half.y - 1.5 * nameWidth;
    const Light glow = [](Vec3 place, Vec3) {
        return whiteLight(0.95 - 0.45 * fade(std::abs(place.x * place.y), 0, 9));
    };
    const Finish names = picture(image, {2 * nameWidth, 1}, glow, Focus::Sharp);
    const Finish plain = {names.surface, Qt::white, glow, {1e6, 1}};
    const Track track = trackRound(half, radius, cornerSteps, 1);
    for (std::size_t i = 0; i + 1 < track.size(); ++i) {
        const bool straight = i % (cornerSteps + 1) == cornerSteps;
        hang(straight ? names : plain, track[i].point, track[i + 1].point, top, floorLevel,
             straight ? 0.25 : 0.51);
    }
    m_modeller.sweep(m_paint.coloured(ground.darker(120)), track,
                     {{0.5, top - 0.25, 0}, {0.1, top, 2.2}, {0, top, 4}});
}

/// Eight banks of whole seats lean back from an octagon, with dark aisles between them. They fade upward.
void Fitter::raiseStands(const QImage& image, Vec2 half, double foot, double height, double brightness)
{
    constexpr double cut = 1.2; // m off each side at each corner
    constexpr double seatWidth = standSize.width() / seatsInRow;
    constexpr int rows = 3;
    const Vec2 lean = heading(66);
    const Finish seats = picture(image, standSize, [=](Vec3 place, Vec3) {
        return Vec3{0.95, 0.95, 1.08} *
               (brightness * square(std::lerp(1, 0.15, (place.z - foot) / standSize.height())));
    });
    const Track corners = trackRound(half, cut, 1, 1);
    for (std::size_t bank = 0; bank + 1 < corners.size(); ++bank) {
        const Vec2 middle = (corners[bank].point + corners[bank + 1].point) / 2;
        const Vec2 along = unit(corners[bank + 1].point - middle);
        const double width = seatWidth * std::floor(2 * distance(middle, corners[bank].point) / seatWidth);
        m_modeller.sheet(seats, 2, rows, [&](int column, int row) {
            const double up = height * (rows - 1 - row) / (rows - 1);
            return Modeller::Knot{
                withZ(middle + along * (width * (column - 0.5)) - leftOf(along) * (lean.x * up),
                      foot + lean.y * up),
                {width * column + 5 * seatWidth * static_cast<double>(bank), standSize.height() - 0.02 - up}};
        });
    }
    m_modeller.sweep(m_paint.coloured(QColor(0x34, 0x34, 0x44)), corners,
                     {{lean.x * height * 1.3 + 0.1, foot + lean.y * height, 0.1}, {0.1, foot}});
}

/// An armchair or a bench, which faces along an axis.
void Fitter::placeSeat(const QColor& colour, Vec2 centre, Vec2 facing, double halfWidth)
{
    const auto pad = [&](Vec2 offset, Vec2 half, double bottom, double top, int lightness) {
        const Vec2 middle = centre + facing * offset.x + leftOf(facing) * offset.y;
        constexpr double rounding = 0.045; // m
        half = facing.y == 0 ? half : Vec2{half.y, half.x};
        Track track = trackRound(half, rounding, 2, 1);
        for (Station& station : track) {
            station.point += middle;
        }
        const Finish leather = m_paint.coloured(colour.lighter(lightness));
        m_modeller.sweep(leather, track,
                         {{0, floorLevel + bottom, 0.25},
                          {0, floorLevel + top - 0.04, 1.1},
                          {-rounding, floorLevel + top, 1.6}});
        m_modeller.level(leather.coloured(leather.colour.lighter(125)), withZ(middle, floorLevel + top),
                         half - Vec2{rounding, rounding});
    };
    pad({0.05, 0}, {0.24, halfWidth}, 0, 0.42, 100);
    pad({-0.25, 0}, {0.06, halfWidth + 0.11}, 0, 0.82, 110);
    for (const double side : {-1.0, 1.0}) {
        pad({0.04, side * (halfWidth + 0.055)}, {0.23, 0.055}, 0, 0.58, 110);
    }
}

/// A chair that faces up the table, and a stand with a glass of water.
void Fitter::placePlayersCorner(const QColor& colour, Vec2 centre)
{
    placeSeat(colour, centre, {1, 0}, 0.23);
    const Vec2 stand = centre + Vec2{0.78, std::copysign(0.27, centre.y)};
    const Track round = trackRound({stand, 0}, 12);
    const Finish steel = m_paint.coloured(QColor(0xb4, 0xba, 0xc4));
    m_modeller.sweep(steel, round,
                     {{0.13, floorLevel, 0.4}, {0.018, floorLevel + 0.02, 0.3}, {0.018, -0.32, 0.5}});
    m_modeller.sweep(m_paint.coloured(QColor(0x50, 0x34, 0x24)), round,
                     {{0.17, -0.32}, {0.17, -0.3, 2}, {0, -0.3, 2}});
    m_modeller.sweep(m_paint.coloured(QColor(0xc4, 0xe0, 0xf0)), trackRound({stand, 0}, 6),
                     {{0.028, -0.3}, {0.035, -0.18, 2.5}, {0, -0.18, 1.5}});
}

/// It is never close, so it is simple.
void Fitter::placeOtherTable(Vec2 centre)
{
    const Light dim = [centre](Vec3 place, Vec3 normal) {
        return lamp::lightAt(place - withZ(centre, 0), normal) * 0.42;
    };
    const auto lit = [&](Finish finish) {
        finish.light = dim;
        return finish;
    };
    const auto moved = [&](Track track) {
        for (Station& station : track) {
            station.point += centre;
        }
        return track;
    };
    const Vec2 bed = m_outer - Vec2{0.15, 0.15};
    for (const double x : {-1.0, 0.0, 1.0}) {
        for (const double y : {-1.0, 1.0}) {
            const Track round = trackRound({centre + Vec2{x * (bed.x + 0.035), y * (bed.y + 0.045)}, 0}, 8);
            m_modeller.sweep(lit(m_table.leather), round,
                             {{0.082, 0.04}, {0.07, 0.048}, {0.058, 0.043, 0}, {0, 0.043, 0}});
        }
    }
    const Track edge = moved(trackRound(m_outer, 0.15, 2, 2));
    m_modeller.sweep(lit(m_table.wood), edge,
                     {{-0.03, frameBottom, 0.6}, {0, 0.02}, {-0.015, 0.04}, {-0.1, 0.04}});
    m_modeller.sweep(lit(m_table.cloth), edge, {{-0.1, 0.04}, {-0.145, 0.038}, {-0.15, 0, 0.2}});
    m_modeller.level(lit(m_table.cloth), withZ(centre, 0), bed, {4, 2});
    for (const double x : {-0.92, -0.32, 0.32, 0.92}) {
        for (const double y : {-bed.y, bed.y}) {
            m_modeller.sweep(
                lit(m_table.wood), trackRound({centre + Vec2{x * bed.x, y}, 0}, 6),
                {{0.07, floorLevel, 0.4}, {0.05, -0.7, 0.6}, {0.11, -0.44}, {0.07, frameBottom, 0.3}});
        }
    }
    const Finish glowing{m_paint.surface, QColor(0xff, 0xe6, 0xb0), [](Vec3, Vec3) { return whiteLight(1); }};
    const Track canopy = moved(trackRound({1.25, 0.34}, 0.26, 1, 1));
    m_modeller.sweep(glowing.coloured(theme::gold.darker(130)), canopy, {{0, 0.86}, {0, 0.92, 0.4}});
    m_modeller.sweep(glowing.coloured(QColor(0x16, 0x58, 0x34)), canopy,
                     {{0, 0.92}, {-0.2, 1.16, 0.15}, {-0.26, 1.16, 0.1}});
    m_modeller.sweep(glowing, canopy, {{-0.26, 0.9}, {0, 0.86, 0.7}});
    m_modeller.sheet(glowing, 2, 2, [&](int column, int row) {
        return Modeller::Knot{withZ(centre + Vec2{0.99 * (1 - 2 * column), 0.08 * (2 * row - 1)}, 0.9)};
    });
    m_modeller.level(glowing.coloured(QColor(8, 28, 16)), withZ(centre, 1.16), {0.99, 0.08});
}

/// A dark dome, for wherever nothing else is seen.
void Fitter::enclose()
{
    const Finish dark{m_paint.surface, QColor(7, 8, 11), [](Vec3, Vec3) { return whiteLight(1); }};
    m_modeller.sweep(dark, trackRound({{}, 0}, 4),
                     {{0, roomReach}, {1.5 * roomReach, roomReach}, {1.5 * roomReach, floorLevel - 1}});
}

void Fitter::fitClub()
{
    constexpr Vec2 room{4.05, 6.7};
    constexpr double nextTable = 3.9; // m across
    const Light warm = [light = spill()](Vec3 place, Vec3 normal) {
        return tinted(light(place, normal), {1, 0.95, 0.85});
    };
    const Surface* blocks = m_modeller.add({.texture = std::make_shared<const Texture>(paintParquet()),
                                            .palette = Palette({0.42, 0.46, 0.5}),
                                            .sharpness = 1.3,
                                            .pairedUpTo = 0.5});
    layFloor({blocks, QColor(0xa4, 0x70, 0x40), warm, {1.2, 1.2}, true});
    raiseWalls(picture(paintClubWall(), wallSize,
                       [](Vec3 place, Vec3) { return whiteLight(0.9 - 0.09 * std::abs(place.y)); }),
               room);
    for (const double side : {-1.0, 1.0}) {
        placeOtherTable({0, side * nextTable});
        for (const double end : {-1.0, 1.0}) {
            placeSeat(QColor(0x2c, 0x5e, 0x44), {end * (room.x - 0.33), side * 2.1}, {-end, 0}, 0.7);
        }
    }
    enclose();
}

void Fitter::fitHall()
{
    constexpr Vec2 floor{4.1, 2.8};
    constexpr QColor teal{0x0c, 0x4a, 0x54};
    layLine(QColor(0x9c, 0xb0, 0xc4), {2.95, 2.0});
    layFloor(carpet(QColor(0x3a, 0x52, 0x86)));
    raiseBoards(paintBoards(teal, Qt::white, QColor(0xe8, 0xf2, 0xf4)), teal, floor, -0.17);
    raiseStands(paintAudience(QColor(0x2c, 0x4c, 0x88), 2, 0.7), floor + Vec2{0.5, 0.5}, -0.4, 1.32, 0.36);
    raiseWalls(picture(paintHallWall(), wallSize, [](Vec3, Vec3) { return whiteLight(0.8); }),
               floor + Vec2{1.5, 1.5});
    for (const double side : {-1.0, 1.0}) {
        placePlayersCorner(QColor(0x58, 0x5c, 0x68), {-3.15, side * 2.3});
    }
    enclose();
}

void Fitter::fitArena()
{
    constexpr Vec2 floor{4.1, 2.8};
    constexpr QColor navy{0x11, 0x24, 0x4c};
    layLine(theme::gold, {2.95, 2.0});
    layFloor(carpet(QColor(0xa8, 0x24, 0x34)));
    raiseBoards(paintBoards(navy, Qt::white, theme::gold), navy, floor, -0.17);
    raiseStands(paintAudience(QColor(0x74, 0x1c, 0x26), 6, 0.97), floor + Vec2{0.5, 0.5}, -0.4,
                standSize.height() - 0.04, 0.26);
    for (const double side : {-1.0, 1.0}) {
        placePlayersCorner(QColor(0x48, 0x40, 0x44), {-3.15, side * 2.3});
    }
    enclose();
}

} // namespace

void modelVenue(Modeller& modeller, const Grains& grains, const TableFinishes& table, Venue venue, Vec2 outer)
{
    Fitter fitter(modeller, grains, table, outer);
    switch (venue) {
    case Venue::Club:
        fitter.fitClub();
        break;
    case Venue::Hall:
        fitter.fitHall();
        break;
    case Venue::Arena:
        fitter.fitArena();
        break;
    }
}

QColor reflectionOf(Venue venue)
{
    constexpr std::array colours{QColor(0x7c, 0x50, 0x34), QColor(0x30, 0x68, 0x80),
                                 QColor(0x44, 0x4c, 0x74)};
    return colours[std::to_underlying(venue)];
}

} // namespace snooker::studio
