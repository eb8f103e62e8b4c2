#include "ui/render/ball_painter.h"
#include "ui/render/table_painter.h"
#include "ui/studio/light.h"
#include "ui/studio/pieces.h"
#include "ui/studio/table_model.h"
#include "ui/studio/venue_model.h"

#include <QPainter>

#include <algorithm>

namespace snooker::studio {
namespace {

/// A sphere as a camera sees it.
class Sphere {
public:
    struct Hit {
        Floats3 normal;
        Floats facing; ///< The cosine of its angle to the line of sight.
        Floats inside; ///< px from the outline
    };

    Sphere(const Frustum& frustum, Vec3 centre, double radius)
        : m_centre(centre), m_sight(unit(centre - frustum.camera().eye())),
          m_side(withZ(leftOf(heading(bearing(m_sight.xy()))), 0)), m_up(cross(m_sight, m_side)),
          m_outline(radius / std::sqrt(1 - square(radius / length(centre - frustum.camera().eye())))),
          m_pixels(radius * frustum.camera().scaleAt(centre))
    {
    }

    Vec3 sight() const { return m_sight; }
    double pixels() const { return m_pixels; }

    /// It is painted on an octagon that faces the eye, with room for a smooth edge.
    template <typename Shade>
    void paint(const Backdrop& backdrop, const Shade& shade) const
    {
        Polygon octagon;
        for (int corner = 0; corner < 8; ++corner) {
            const Vec2 way = heading(22.5 + 45 * corner) * (1.09 * m_outline * (1 + 1.2 / m_pixels));
            octagon.append(m_centre + m_side * way.x + m_up * way.y);
        }
        const Ruler across(backdrop.frustum, m_centre, m_sight, m_side / m_outline);
        const Ruler upward(backdrop.frustum, m_centre, m_sight, m_up / m_outline);
        const std::array axes{spread(m_side), spread(m_up), spread(m_sight)};
        const Floats pixels = spread(m_pixels);
        // A pixel on the outline is shaded as its inner half is.
        const Floats furthest = spread(1 - std::min(0.4 / m_pixels, 0.3));
        backdrop.paintStanding(octagon, m_sight, [&](int x, int y) {
            const Floats depth = across.depthAt(x, y);
            const Floats aside = across.at(x, y, depth);
            const Floats up = upward.at(x, y, depth);
            const Floats offSquared = aside * aside + up * up;
            const Floats facing = root(1 - lesser(offSquared, furthest * furthest));
            return shade(Hit{axes[0] * aside + axes[1] * up - axes[2] * facing, facing,
                             (1 - offSquared) * (0.5F * pixels)});
        });
    }

private:
    Vec3 m_centre;
    Vec3 m_sight;
    Vec3 m_side;
    Vec3 m_up;
    double m_outline; ///< m: its radius in the plane through the centre
    double m_pixels;
};

/// Lights a polished ball, in energy.
class Polish {
public:
    Polish(const Scene& scene, const SceneBall& ball, const Sphere& sphere);

    Floats3 lightAt(const Sphere::Hit& hit) const
    {
        const Floats3& normal = hit.normal;
        const Floats3 reflected = m_sight + normal * (2 * hit.facing);
        // All that is mirrored is blurred by as much as the reflected ray turns in a pixel.
        const Floats sharpness = lesser(greater(hit.facing, spread(0.3)) * m_pixels * 0.5F, spread(30));

        Floats open = spread(1);
        Floats3 mirrored = roomAlong(reflected, sharpness);
        for (const Neighbour& other : m_neighbours) {
            const Floats rise = dot(other.offset, normal) - 1; // Of its centre, over the surface here
            if (!isAnyOf(rise > -0.3F)) {
                continue;
            }
            const Floats farSquared = other.farSquared - 2 * rise;
            const Floats ahead = positive(dot(other.offset, reflected) - hit.facing);
            const Floats cover =
                saturated((1 - farSquared + ahead * ahead) * other.nearness * sharpness + 0.5F) *
                saturated(4 * rise + 1.2F);
            open *= 1 - positive(rise) * other.dimming;
            mirrored = mix(mirrored, other.colour * saturated(0.6F + reflected.z), cover);
        }
        const Floats lamp = saturated((dot(normal, m_toLamp) + 0.42F) * (1 / 1.42F));
        const Floats under = 0.5F - 0.5F * normal.z;
        const Floats direct = lamp * (0.55F + 0.4F * lamp) + 0.3F * hit.facing * (1 - under * under);
        const Floats3 falling = m_light * direct + m_bounce * (under * (1.08F - under) * 2.4F);
        const Floats grazing = (1 - hit.facing) * (1 - hit.facing);
        const Floats reflectance = 0.07F + 0.6F * grazing * grazing;
        return (colourAt(normal) * falling * (positive(open) * (1 - 0.7F * reflectance)) +
                mirrored * reflectance) *
               m_shade;
    }

private:
    struct Neighbour {
        Floats3 offset;    ///< In radii.
        Floats farSquared; ///< From a point of the surface that is level with it.
        Floats nearness;
        Floats dimming;
        Floats3 colour;
    };

    Floats3 colourAt(Floats3 normal) const
    {
        Floats nearest{};
        for (const Floats3& axis : m_spotAxes) {
            nearest = greater(nearest, magnitude(dot(axis, normal)));
        }
        return mix(m_colour, m_spotColour, saturated((nearest - m_spotCosine) * m_spotSharpness + 0.5F));
    }

    Floats lampsAlong(Floats3 ray, Floats sharpness) const
    {
        const Floats toCeiling = spread(lamp::height) / greater(ray.z, spread(0.08));
        const Floats perMetre = sharpness * positive(ray.z) * spread(1 / lamp::height);
        // The share of a blurred point that lies within a distance of zero.
        const auto within = [&](Floats middle, double half) {
            const Floats reach = perMetre * spread(half);
            return positive(
                lesser(reach - magnitude(middle) * perMetre + 0.5F, lesser(2 * reach, spread(1))));
        };
        return within(m_place.x + ray.x * toCeiling, lamp::halfLength) *
               within(magnitude(m_place.y + ray.y * toCeiling) - spread(lamp::stripOffset),
                      lamp::stripHalfWidth);
    }

    Floats3 roomAlong(Floats3 ray, Floats sharpness) const
    {
        constexpr float lampEnergy = 26;
        const Floats sky = saturated((ray.z + 0.03F) * sharpness + 0.5F);
        Floats glow = 0.5F * sky * (ray.z * ray.z) * (ray.z * ray.z);
        if (isAnyOf(ray.z > 0.3F)) {
            glow += lampEnergy * lampsAlong(ray, sharpness);
        }
        // Straight down is the ball's own shadow.
        return m_walls * (sky * positive(1 - 2.2F * ray.z)) +
               m_cloth * ((1 - sky) * saturated(3.2F + 3.3F * ray.z)) + Floats3{glow, glow, glow};
    }

    Floats3 m_sight;
    Floats3 m_place;
    Floats3 m_toLamp;
    Floats3 m_light;
    Floats3 m_cloth;
    Floats3 m_bounce;
    Floats3 m_walls;
    Floats3 m_colour;
    Floats3 m_spotColour;
    std::array<Floats3, 3> m_spotAxes;
    Floats m_spotCosine;
    Floats m_spotSharpness;
    Floats m_pixels;
    Floats m_shade;
    QVarLengthArray<Neighbour, 8> m_neighbours;
};

Polish::Polish(const Scene& scene, const SceneBall& ball, const Sphere& sphere)
    : m_sight(spread(sphere.sight())), m_place(spread(withZ(ball.centre, 0))),
      m_toLamp(spread(unit(Vec3{-0.45 * ball.centre.x, -0.8 * ball.centre.y, lamp::height}))),
      m_walls(spread(energyOf(reflectionOf(scene.look.venue)))), m_pixels(spread(sphere.pixels())),
      m_shade(spread(1 - 0.35 * fade(ball.sunk, 0, 0.35) - 0.6 * fade(ball.sunk, 0.55, 1)))
{
    const Table& table = Table::of(scene.table);
    const Vec3 light = (lamp::lightAt(withZ(ball.centre, 0), {0, 0, 1}) + whiteLight(2.2)) / 3;
    const Vec3 cloth = tinted(light, energyOf(colourOf(scene.look.cloth))) * 1.1;
    const Vec3 colour = energyOf(colourOf(table.designs[ball.ball]));
    m_light = spread(light);
    m_cloth = spread(cloth);
    m_bounce = spread(cloth * 0.4 + whiteLight(0.26));
    m_colour = spread(colour);

    // The white has red spots. Other balls have only faint clouds in their resin, which show them turning.
    const bool white = ball.ball == Ball::White;
    m_spotColour = spread(white ? Vec3{0.55, 0.02, 0.02} : colour * 0.8 + whiteLight(0.003));
    const double spotAngle = white ? 0.13 : 0.16; // radians
    m_spotCosine = spread(std::cos(spotAngle));
    m_spotSharpness = spread((white ? sphere.pixels() : 6) / spotAngle);
    std::ranges::transform(spotAxesOf(ball), m_spotAxes.begin(), [](Vec3 axis) { return spread(axis); });

    // A neighbour is mirrored until its image would be smaller than a pixel, or it is a few balls away.
    const double radius = table.equipment.ballRadius;
    const double furthest = std::clamp(sphere.pixels() / 2, 3.0, 9.0);
    for (const SceneBall& other : scene.balls) {
        const Vec3 offset = (centreInSet(other, radius) - centreInSet(ball, radius)) / radius;
        if (other.ball != ball.ball && length(offset) > 1.5 && length(offset) < furthest) {
            const double away = length(offset);
            m_neighbours.append({spread(offset), spread(square(away) - 1), spread(0.5 / (away - 0.7)),
                                 spread(0.7 / std::pow(away - 0.9, 3)),
                                 spread(tinted(light, energyOf(colourOf(table.designs[other.ball]))) * 2.4)});
        }
    }
    constexpr qsizetype mostNeighbours = 6;
    std::ranges::sort(m_neighbours, std::greater(),
                      [](const Neighbour& other) { return other.farSquared[0]; });
    m_neighbours.remove(0, std::max<qsizetype>(0, m_neighbours.size() - mostNeighbours));
}

bool isClearOfLens(const Backdrop& backdrop, Vec3 centre, double radius)
{
    return backdrop.frustum.camera().depth(centre) > 3 * radius && backdrop.frustum.mayHold(centre, radius);
}

/// Whether nothing of the set is in front of a point.
bool isInSight(const Backdrop& backdrop, Vec3 point, Vec3 sight)
{
    const QPoint pixel = toPoint(backdrop.frustum.camera().toScreen(point)).toPoint();
    const Ramp nearness = backdrop.frustum.nearnessOf(Plane::through(point, sight));
    return std::ranges::none_of(
        backdrop.rasteriser.inFrontOf(nearness, {pixel, pixel}),
        [&](const Footprint& part) { return part.row(pixel.y()).samplesAt(pixel.x()) % 256 != 0; });
}

} // namespace

Vec3 centreInSet(const SceneBall& ball, double ballRadius)
{
    return withZ(ball.centre, ballRadius - ball.sunk * pocketDepth);
}

void shadeBall(const Backdrop& backdrop, const Scene& scene, const SceneBall& ball)
{
    const double radius = scene.equipment().ballRadius;
    const Vec3 centre = centreInSet(ball, radius);
    if (!isClearOfLens(backdrop, centre, radius)) {
        return;
    }
    const Sphere sphere(backdrop.frustum, centre, radius);
    const Polish polish(scene, ball, sphere);
    sphere.paint(backdrop, [&](const Sphere::Hit& hit) {
        const auto [red, green, blue] = polish.lightAt(hit);
        const auto shown = [](Floats energy) { return root(saturated(energy)) * 255; };
        return Canvas::Paint{{shown(red), shown(green), shown(blue)}, saturated(hit.inside + 0.5F)};
    });

    const BallDesign& design = Table::of(scene.table).designs[ball.ball];
    if (scene.look.ballValues && design.number != 0 && ball.sunk == 0 &&
        isInSight(backdrop, centre, sphere.sight())) {
        QImage image = backdrop.canvas.image();
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        paintNumber(painter, toPoint(backdrop.frustum.camera().toScreen(centre)), 0.9 * sphere.pixels(),
                    design);
    }
}

void shadeGhost(const Backdrop& backdrop, const Marks::Ghost& ghost, double ballRadius)
{
    const Vec3 centre = withZ(ghost.centre, ballRadius);
    if (!isClearOfLens(backdrop, centre, ballRadius)) {
        return;
    }
    const Floats3 colour = spread(shownFor(energyOf(ghost.colour)));
    Sphere(backdrop.frustum, centre, ballRadius).paint(backdrop, [&](const Sphere::Hit& hit) {
        const Floats outline = saturated(spread(0.5 + 1.1 * backdrop.pixelRatio) - hit.inside);
        const Floats glass = 0.1F + 0.3F * (1 - hit.facing) * (1 - hit.facing);
        return Canvas::Paint{colour, saturated(hit.inside + 0.5F) * mix(glass, spread(0.9), outline)};
    });
}

} // namespace snooker::studio
