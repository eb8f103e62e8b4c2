#include "ui/studio/modeller.h"

#include "ui/studio/light.h"

#include <algorithm>
#include <ranges>

namespace snooker::studio {
namespace {

/// The convex pieces of a polygon that are outside an upright hole.
std::vector<Polygon> without(const Polygon& polygon, const std::vector<Vec2>& hole)
{
    std::vector<Polygon> pieces;
    Polygon inside = polygon;
    for (Vec2 from = hole.back(); const Vec2 to : hole) {
        const Halves halves =
            split(inside, Plane::through(withZ(from, 0), withZ(unit(leftOf(from - to)), 0)));
        if (halves.back.isEmpty()) {
            return {polygon};
        }
        if (!halves.front.isEmpty()) {
            pieces.push_back(halves.front);
        }
        inside = halves.back;
        from = to;
    }
    return pieces;
}

Vertex vertexOf(const Finish& finish, const Modeller::Knot& knot, Vec3 normal)
{
    const Vec2 place = finish.flat ? knot.position.xy() : knot.place;
    return {knot.position,
            normal,
            shownFor(tinted(finish.light(knot.position, normal) * knot.shade, energyOf(finish.colour))),
            {place.x / finish.repeat.x, place.y / finish.repeat.y}};
}

} // namespace

Track trackRound(const Circle& circle, int steps, double from, double sweep)
{
    Track track;
    for (int step = 0; step <= steps; ++step) {
        const Vec2 outward = heading(from + sweep * step / steps);
        track.push_back({circle.centre + outward * circle.radius, outward});
    }
    return track;
}

Track trackRound(Vec2 half, double cornerRadius, int cornerSteps, int sideSteps)
{
    const Vec2 inner = half - Vec2{cornerRadius, cornerRadius};
    const std::array<Vec2, 5> centres{inner, {-inner.x, inner.y}, -inner, {inner.x, -inner.y}, inner};
    Track track;
    for (int corner = 0; corner < 4; ++corner) {
        track.append_range(trackRound({centres[corner], cornerRadius}, cornerSteps, 90.0 * corner, 90));
        for (int step = 1; step < sideSteps; ++step) {
            track.push_back({track.back().point + (centres[corner + 1] - centres[corner]) / sideSteps,
                             track.back().outward});
        }
    }
    track.push_back(track.front());
    return track;
}

Track trackThrough(const std::vector<Vec2>& points)
{
    Track track;
    const auto rightOf = [&](std::size_t stretch) {
        return unit(leftOf(points[stretch] - points[stretch + 1]));
    };
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 before = rightOf(i > 0 ? i - 1 : 0);
        const Vec2 after = rightOf(std::min(i, points.size() - 2));
        track.push_back({points[i], (before + after) / (1 + dot(before, after))});
    }
    return track;
}

void Modeller::sheet(const Finish& finish, int columns, int rows, const std::function<Knot(int, int)>& knotAt)
{
    std::vector<Knot> knots;
    knots.reserve(static_cast<std::size_t>(columns) * rows);
    for (int i = 0; i < columns * rows; ++i) {
        knots.push_back(knotAt(i / rows, i % rows));
    }
    const auto positionAt = [&](int column, int row) {
        return knots[std::clamp(column, 0, columns - 1) * rows + std::clamp(row, 0, rows - 1)].position;
    };
    // Each neighbour has a say in the slope, and the further the more: a wide flat stays flat up to its edge.
    std::vector<Vertex> vertices;
    for (int i = 0; i < columns * rows; ++i) {
        const auto [column, row] = std::div(i, rows);
        const Vec3 along = positionAt(column + 1, row) - positionAt(column - 1, row);
        const Vec3 normal = cross(along, positionAt(column, row + 1) - positionAt(column, row - 1));
        vertices.push_back(vertexOf(finish, knots[i], length(normal) > 1e-12 ? unit(normal) : Vec3{0, 0, 1}));
    }
    for (int i = 0; i + rows < columns * rows; ++i) {
        if (i % rows == rows - 1) {
            continue;
        }
        const Vertex& a = vertices[i];
        const Vertex& b = vertices[i + rows];
        const Vertex& c = vertices[i + rows + 1];
        const Vertex& d = vertices[i + 1];
        if (const std::optional<Panel> flat = Panel::of({b, c, a, d}, finish.surface)) {
            addFace({a.position, b.position, c.position, d.position}, flat);
        } else {
            addFace({a.position, b.position, c.position}, Panel::ofTriangle(b, c, a, finish.surface));
            addFace({a.position, c.position, d.position}, Panel::ofTriangle(d, a, c, finish.surface));
        }
    }
}

void Modeller::sweep(const Finish& finish, const Track& track, const Section& section)
{
    std::vector<double> along{0};
    for (const auto& [from, to] : std::views::pairwise(track)) {
        along.push_back(along.back() + distance(from.point, to.point));
    }
    std::vector<double> across{0};
    for (const auto& [from, to] : std::views::pairwise(section)) {
        across.push_back(across.back() + std::hypot(to.out - from.out, to.height - from.height));
    }
    sheet(finish, static_cast<int>(track.size()), static_cast<int>(section.size()), [&](int column, int row) {
        const auto [out, height, shade] = section[row];
        return Knot{withZ(track[column].point + track[column].outward * out, height),
                    {along[column], across[row]},
                    shade};
    });
}

void Modeller::level(const Finish& finish, Vec3 centre, Vec2 half, QSize cells)
{
    sheet(finish, cells.width() + 1, cells.height() + 1, [&](int column, int row) {
        const Vec2 place{half.x * (2.0 * column / cells.width() - 1),
                         half.y * (2.0 * row / cells.height() - 1)};
        return Knot{centre + withZ(place, 0), place};
    });
}

void Modeller::block(const Finish& finish, Vec2 centre, Vec2 half, double bottom, double top)
{
    const std::array<Vec2, 5> corners{half, {-half.x, half.y}, -half, {half.x, -half.y}, half};
    for (std::size_t side = 0; side < 4; ++side) {
        sweep(finish, trackThrough({centre + corners[side], centre + corners[side + 1]}),
              {{0, bottom, 0.5}, {0, top}});
    }
    level(finish, withZ(centre, top), half);
}

void Modeller::scrap(const Finish& finish, const Polygon& polygon, double shade)
{
    for (const Polygon& side : {polygon, Polygon(polygon.rbegin(), polygon.rend())}) {
        const auto vertex = [&](int i) { return vertexOf(finish, {side[i], {}, shade}, {0, 0, 1}); };
        addFace(side, Panel::ofTriangle(vertex(0), vertex(1), vertex(2), finish.surface));
    }
}

void Modeller::addFace(const Polygon& polygon, const std::optional<Panel>& panel)
{
    if (!panel) {
        return;
    }
    m_mesh.panels.push_back(*panel);
    std::vector pieces{polygon};
    for (const std::vector<Vec2>& hole : m_holes) {
        for (const Polygon& piece : std::exchange(pieces, {})) {
            pieces.append_range(without(piece, hole));
        }
    }
    for (const Polygon& piece : pieces) {
        m_mesh.faces.push_back({piece, &m_mesh.panels.back()});
    }
}

} // namespace snooker::studio
