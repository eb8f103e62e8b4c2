#pragma once

#include "core/physics/equipment.h"
#include "ui/raster/model.h"

#include <QColor>

namespace snooker::studio {

using namespace raster;

/// What falls on a place that faces a way, as energy.
using Light = std::function<Vec3(Vec3 place, Vec3 normal)>;

/// What a part is made of, and how it is lit.
struct Finish {
    const Surface* surface = nullptr;
    QColor colour = Qt::white;
    Light light;
    Vec2 repeat{1, 1}; ///< m that its texture covers
    bool flat = false; ///< Its texture lies level, so that neighbouring parts share it.

    Finish coloured(const QColor& other) const { return {surface, other, light, repeat, flat}; }
};

/// A point of a path, and the way out from it, which is to the path's right.
struct Station {
    Vec2 point;
    Vec2 outward;
};
using Track = std::vector<Station>;

/// A point of a cross-section. On the outside of a thing they run upward, and over its top inward.
struct Contour {
    double out = 0; ///< m from the path
    double height = 0;
    double shade = 1; ///< The share of the light that reaches it.
};
using Section = std::vector<Contour>;

/// Anticlockwise, from one bearing through a sweep in degrees.
Track trackRound(const Circle& circle, int steps, double from = 0, double sweep = 360);
/// Anticlockwise round a rectangle about the origin. Its rounded corners and its sides have so many steps
/// each.
Track trackRound(Vec2 half, double cornerRadius, int cornerSteps, int sideSteps);
/// Straight between some points, with mitred corners.
Track trackThrough(const std::vector<Vec2>& points);

/// Builds a mesh out of sheets and solids, and lights it.
class Modeller {
public:
    struct Knot {
        Vec3 position;
        Vec2 place; ///< m along and across its texture
        double shade = 1;
    };

    const Surface* add(Surface surface) { return &m_mesh.surfaces.emplace_back(std::move(surface)); }
    /// All that is made from now on has these convex, anticlockwise outlines cut out of it.
    void setHoles(std::vector<std::vector<Vec2>> holes) { m_holes = std::move(holes); }

    /// A smooth sheet, seen from the side on which its columns run to the right and its rows upward.
    void sheet(const Finish& finish, int columns, int rows,
               const std::function<Knot(int column, int row)>& knotAt);
    void sweep(const Finish& finish, const Track& track, const Section& section);
    /// A level rectangle, in so many cells.
    void level(const Finish& finish, Vec3 centre, Vec2 half, QSize cells = {1, 1});
    /// It has sharp edges, and no underside.
    void block(const Finish& finish, Vec2 centre, Vec2 half, double bottom, double top);
    /// A small flat piece that is seen from both sides.
    void scrap(const Finish& finish, const Polygon& polygon, double shade);

    Mesh take() { return std::move(m_mesh); }

private:
    void addFace(const Polygon& polygon, const std::optional<Panel>& panel);

    Mesh m_mesh;
    std::vector<std::vector<Vec2>> m_holes;
};

} // namespace snooker::studio
