#pragma once

#include "core/geometry/vector.h"

#include <QVarLengthArray>

namespace snooker::raster {

struct Plane {
    Vec3 normal; ///< A unit vector toward its front.
    double offset = 0;

    static Plane through(Vec3 point, Vec3 normal) { return {normal, dot(point, normal)}; }

    double heightOf(Vec3 point) const { return dot(point, normal) - offset; }
};

/// Flat and convex.
struct Polygon : QVarLengthArray<Vec3, 4> {
    using QVarLengthArray::QVarLengthArray;
    Polygon() = default;
    // It is only ever copied, because Qt 6.4 leaks a long array when another long one is moved over it.
    Polygon(const Polygon&) = default;
    Polygon& operator=(const Polygon&) = default;
};

enum class Side { Level, Front, Back, Both };

Side sideOf(const Polygon& polygon, const Plane& plane);

/// Either may be empty. A polygon that lies in the plane counts as in front of it.
struct Halves {
    Polygon front;
    Polygon back;
};

Halves split(const Polygon& polygon, const Plane& plane);

} // namespace snooker::raster
