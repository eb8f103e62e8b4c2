#include "ui/studio/light.h"

#include <algorithm>

namespace snooker::studio {
namespace {

double directLight(Vec3 place, Vec3 normal)
{
    double sum = 0;
    for (const double along : {-0.85, 0.0, 0.85}) {
        for (const double across : {-lamp::stripOffset, lamp::stripOffset}) {
            const Vec3 toLamp = Vec3{along * lamp::halfLength, across, lamp::height} - place;
            sum += std::max(0.0, dot(toLamp, normal)) * toLamp.z / square(dot(toLamp, toLamp));
        }
    }
    return sum;
}

} // namespace

Vec3 energyOf(const QColor& colour)
{
    return {square(colour.redF()), square(colour.greenF()), square(colour.blueF())};
}

Vec3 shownFor(Vec3 energy)
{
    return Vec3{std::sqrt(energy.x), std::sqrt(energy.y), std::sqrt(energy.z)} * 255;
}

double fade(double value, double from, double to)
{
    return eased(std::clamp((value - from) / (to - from), 0.0, 1.0));
}

double distanceOutside(Vec2 point, Vec2 half)
{
    return length(Vec2{std::max(0.0, std::abs(point.x) - half.x), std::max(0.0, std::abs(point.y) - half.y)});
}

Vec3 lamp::lightAt(Vec3 place, Vec3 normal)
{
    static const double brightest = directLight({}, {0, 0, 1});
    const double fromRoom = 0.27 + 0.17 * normal.z + 0.09 * square(normal.x);
    return whiteLight(0.86 * directLight(place, normal) / brightest +
                      fromRoom * (1 - 0.5 * square(std::max(0.0, normal.z))));
}

double lamp::gleamAt(Vec3 place, Vec3 reflectedRay)
{
    if (reflectedRay.z <= 0) {
        return 0;
    }
    const Vec2 onCeiling = place.xy() + reflectedRay.xy() * ((height - place.z) / reflectedRay.z);
    const double beyond = distanceOutside(onCeiling, {halfLength, stripOffset});
    return 1 / square(1 + square(beyond / 1.3));
}

} // namespace snooker::studio
