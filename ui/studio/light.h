#pragma once

#include "core/geometry/vector.h"

#include <QColor>

// Light is added and multiplied as red, green and blue in proportion to its energy. A screen shows the square
// root of that.

namespace snooker::studio {

Vec3 energyOf(const QColor& colour);
/// From 0 to 255.
Vec3 shownFor(Vec3 energy);

constexpr Vec3 tinted(Vec3 light, Vec3 colour)
{
    return {light.x * colour.x, light.y * colour.y, light.z * colour.z};
}

constexpr Vec3 whiteLight(double energy)
{
    return {energy, energy, energy};
}

/// Eases from 0 to 1 as a value goes from one level to another, which may be the lower.
double fade(double value, double from, double to);

/// How far a point is outside a rectangle about the origin; 0 inside it.
double distanceOutside(Vec2 point, Vec2 half);

/// Two strips that hang along the table, in metres from the middle of its cloth.
namespace lamp {

inline constexpr double height = 2.0;
inline constexpr double halfLength = 1.35;
inline constexpr double stripOffset = 0.46;
inline constexpr double stripHalfWidth = 0.17;

/// What falls on a part of the table, from the lamp and the room. It is about 1 in the middle of the cloth.
Vec3 lightAt(Vec3 place, Vec3 normal);
/// How much of it shows in polished wood, from 0 to 1.
double gleamAt(Vec3 place, Vec3 reflectedRay);

} // namespace lamp
} // namespace snooker::studio
