#include "ui/raster/polygon.h"

namespace snooker::raster {
namespace {

constexpr double planeThickness = 1e-7; // m, which is far less than a pixel and far more than rounding

} // namespace

Side sideOf(const Polygon& polygon, const Plane& plane)
{
    bool front = false;
    bool back = false;
    for (const Vec3 corner : polygon) {
        const double height = plane.heightOf(corner);
        front |= height > planeThickness;
        back |= height < -planeThickness;
    }
    if (front) {
        return back ? Side::Both : Side::Front;
    }
    return back ? Side::Back : Side::Level;
}

Halves split(const Polygon& polygon, const Plane& plane)
{
    if (const Side side = sideOf(polygon, plane); side != Side::Both) {
        return side == Side::Back ? Halves{.back = polygon} : Halves{.front = polygon};
    }
    Halves halves;
    Vec3 from = polygon.back();
    for (const Vec3 to : polygon) {
        const double before = plane.heightOf(from);
        const double after = plane.heightOf(to);
        if (std::min(before, after) < -planeThickness && std::max(before, after) > planeThickness) {
            const Vec3 crossing = from + (to - from) * (before / (before - after));
            halves.front.append(crossing);
            halves.back.append(crossing);
        }
        if (after >= -planeThickness) {
            halves.front.append(to);
        }
        if (after <= planeThickness) {
            halves.back.append(to);
        }
        from = to;
    }
    return halves;
}

} // namespace snooker::raster
