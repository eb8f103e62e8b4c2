#include "ui/table/cue_painter.h"

#include "ui/theme.h"

namespace snooker {
namespace {

constexpr double tipRadius = 0.0052; // m
constexpr double buttRadius = 0.0155;

QColor colourOf(CueColour colour)
{
    constexpr std::array colours{QColor(0x1f, 0x52, 0xbd), QColor(0xb0, 0x1e, 0x28), QColor(0x10, 0x7a, 0x62),
                                 QColor(0x22, 0x21, 0x25)};
    return colours[static_cast<std::size_t>(colour)];
}

/// The cue's axis in the world, measured back from its tip.
class Shaft {
public:
    Shaft(const Camera& camera, const SceneCue& cue) : m_camera(camera)
    {
        const Vec2 forward = heading(cue.shot.angle);
        const Vec2 tilt = heading(std::max(cue.shot.elevation, 3.0)); // No cue is quite level.
        m_back = withZ(-forward * tilt.x, tilt.y);
        m_right = withZ(-leftOf(forward), 0);
        const Vec3 offset = m_right * cue.shot.side + cross(m_back, m_right) * cue.shot.top;
        const double reach = std::sqrt(1 - dot(offset, offset)) * ballRadius + cue.gap;
        m_tip = withZ(cue.white, ballRadius) + offset * ballRadius + m_back * reach;
    }

    Vec3 at(double along, double aside = 0) const
    {
        const Vec3 axis = m_tip + m_back * along;
        // The width is taken square to the line of sight, so the cue is round from wherever it is seen.
        const Vec3 across = unit(cross(m_camera.eye() - axis, m_back));
        return axis + across * (aside * std::lerp(tipRadius, buttRadius, along / cueLength));
    }

    /// A band between two distances from the tip, and two places across from -1 to 1.
    std::array<Vec3, 4> band(double from, double to, double left = -1, double right = 1) const
    {
        return {at(from, left), at(to, left), at(to, right), at(from, right)};
    }

    std::array<Vec3, 4> shadow(double spread) const
    {
        const auto onCloth = [&](double along, double aside) {
            const Vec3 axis = at(along);
            return withZ(axis.xy() + Vec2{0.12, -0.2} * axis.z, 0) + m_right * aside;
        };
        return {onCloth(0, -tipRadius * spread), onCloth(cueLength, -buttRadius * spread),
                onCloth(cueLength, buttRadius * spread), onCloth(0, tipRadius * spread)};
    }

private:
    const Camera& m_camera;
    Vec3 m_tip;
    Vec3 m_back;
    Vec3 m_right;
};

} // namespace

void paintCue(const Easel& easel, const SceneCue& cue)
{
    const Shaft shaft(easel.camera(), cue);
    const QColor ash(0xe2, 0xc0, 0x86);
    const QColor butt = colourOf(cue.colour);
    easel.painter().setOpacity(cue.opacity);
    easel.fill(shaft.shadow(1.5), theme::withAlpha(Qt::black, 0.1));
    easel.fill(shaft.shadow(0.8), theme::withAlpha(Qt::black, 0.14));

    struct Section {
        double end; // m from the tip
        QColor colour;
    };
    constexpr double spliceStart = 0.78;
    constexpr double spliceEnd = 1.0;
    const std::array<Section, 7> sections{{{0.006, QColor(0x4f, 0x86, 0xb8)},
                                           {0.017, theme::gold.lighter(115)},
                                           {spliceEnd, ash},
                                           {1.09, butt},
                                           {1.1, theme::gold},
                                           {1.43, butt},
                                           {cueLength, QColor(0x16, 0x14, 0x14)}}};
    for (double start = 0; const auto& [end, colour] : sections) {
        easel.fill(shaft.band(std::max(0.0, start - 0.002), end), colour);
        start = end;
    }
    for (const double side : {-1.0, 1.0}) {
        const std::array splice{shaft.at(spliceStart, side * 0.55), shaft.at(spliceEnd, 0),
                                shaft.at(spliceEnd, side)};
        easel.fill(splice, butt);
    }

    // Strips of shade and light make it round.
    easel.fill(shaft.band(0, cueLength, -1, -0.7), theme::withAlpha(Qt::black, 0.2));
    easel.fill(shaft.band(0, cueLength, 0.4, 1), theme::withAlpha(Qt::black, 0.14));
    easel.fill(shaft.band(0, cueLength, 0.72, 1), theme::withAlpha(Qt::black, 0.22));
    easel.fill(shaft.band(0, cueLength, -0.42, 0), theme::withAlpha(Qt::white, 0.22));
    easel.painter().setOpacity(1);
}

QRectF boundsOf(const Camera& camera, const SceneCue& cue)
{
    const Shaft shaft(camera, cue);
    QPolygonF corners;
    for (const auto& quad : {shaft.band(0, cueLength), shaft.shadow(1.5)}) {
        for (const Vec2 point : camera.projectPolygon(quad)) {
            corners.append(toPoint(point));
        }
    }
    return corners.boundingRect();
}

} // namespace snooker
