#pragma once

#include <cmath>
#include <numbers>

namespace snooker {

struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double k) { return {a.x * k, a.y * k}; }
    friend constexpr Vec2 operator/(Vec2 a, double k) { return {a.x / k, a.y / k}; }
    constexpr Vec2& operator+=(Vec2 b) { return *this = *this + b; }
    constexpr Vec2& operator-=(Vec2 b) { return *this = *this - b; }
};

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    constexpr Vec2 xy() const { return {x, y}; }

    friend constexpr bool operator==(Vec3, Vec3) = default;
    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, double k) { return {a.x * k, a.y * k, a.z * k}; }
    friend constexpr Vec3 operator/(Vec3 a, double k) { return {a.x / k, a.y / k, a.z / k}; }
    constexpr Vec3& operator+=(Vec3 b) { return *this = *this + b; }
};

constexpr Vec3 withZ(Vec2 a, double z)
{
    return {a.x, a.y, z};
}

constexpr double square(double value)
{
    return value * value;
}

/// Goes from 0 to 1 as the share does, but starts and stops gently.
constexpr double eased(double share)
{
    return share * share * (3 - 2 * share);
}

constexpr double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

constexpr double dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/// Positive when b points to the left of a.
constexpr double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

constexpr Vec3 cross(Vec3 a, Vec3 b)
{
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// A quarter turn anticlockwise.
constexpr Vec2 leftOf(Vec2 a)
{
    return {-a.y, a.x};
}

constexpr double lengthSquared(Vec2 a)
{
    return dot(a, a);
}

inline double length(Vec2 a)
{
    return std::sqrt(dot(a, a));
}

inline double length(Vec3 a)
{
    return std::sqrt(dot(a, a));
}

inline double distance(Vec2 a, Vec2 b)
{
    return length(a - b);
}

/// The zero vector stays zero.
template <typename Vector>
Vector unit(Vector a)
{
    const double size = length(a);
    return size > 0 ? a / size : a;
}

constexpr double toRadians(double degrees)
{
    return degrees * (std::numbers::pi / 180);
}

constexpr double toDegrees(double radians)
{
    return radians * (180 / std::numbers::pi);
}

/// The unit vector at an angle anticlockwise from +x.
inline Vec2 heading(double degrees)
{
    return {std::cos(toRadians(degrees)), std::sin(toRadians(degrees))};
}

/// The same direction, from 0 to 360 degrees.
inline double wrapDegrees(double degrees)
{
    return degrees - 360 * std::floor(degrees / 360);
}

/// Degrees anticlockwise from +x, from 0 to 360.
inline double bearing(Vec2 a)
{
    return wrapDegrees(toDegrees(std::atan2(a.y, a.x)));
}

/// The turn from a to b, from -180 to 180 degrees.
inline double degreesBetween(Vec2 a, Vec2 b)
{
    return toDegrees(std::atan2(cross(a, b), dot(a, b)));
}

} // namespace snooker
