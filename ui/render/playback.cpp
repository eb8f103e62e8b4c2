#include "ui/render/playback.h"

#include "ui/render/table_shape.h"

namespace snooker {
namespace {

// Seconds
constexpr double lineUpTime = 0.9;
constexpr double backswingTime = 0.3;
constexpr double deliveryTime = 0.07;
constexpr double followThroughTime = 0.45;
constexpr double afterRest = 0.32;
constexpr double fallTime = 0.2; ///< From the brink to the belly of the net.
constexpr double dropTime = 0.75;

constexpr double addressGap = SceneCue{}.gap;

/// From 0 to 1 as a time goes from a start through a duration.
double progress(double time, double start, double duration)
{
    return std::clamp((time - start) / duration, 0.0, 1.0);
}

} // namespace

double backswingFor(double speed)
{
    return addressGap + 0.26 * std::sqrt(speed / Shot::maxSpeed);
}

Playback::Playback(Script script) : m_script(std::move(script)), m_endTime(endTimeOf(m_script.timeline))
{
    const auto& [segments, impacts] = m_script.timeline;
    for (std::size_t segment = 0; segment < segments.size(); ++segment) {
        addKeyframes(segment);
    }
    for (const Impact& impact : impacts) {
        if (impact.kind == ImpactKind::Pot) {
            m_pots[segments[impact.segment].ball] = impact;
        }
    }
}

/// Follows a ball's turning up to the start of one of its segments.
void Playback::addKeyframes(std::size_t segment)
{
    constexpr double shortestStep = 0.01; // s
    constexpr double mostSteps = 200;
    const Segment& next = m_script.timeline.segments[segment];
    std::vector<Keyframe>& keyframes = m_keyframes[next.ball];
    if (keyframes.empty()) {
        keyframes.push_back({next.start, segment, m_script.orientations[next.ball]});
        return;
    }
    const double step = std::max(shortestStep, (next.start - keyframes.back().time) / mostSteps);
    while (keyframes.back().time + step < next.start) {
        const Keyframe last = keyframes.back();
        keyframes.push_back({last.time + step, last.segment, orientationAt(last.time + step, last)});
    }
    keyframes.push_back({next.start, segment, orientationAt(next.start, keyframes.back())});
}

QQuaternion Playback::orientationAt(double time, const Keyframe& from) const
{
    // Side spin is all that is left at rest. The bound keeps it from turning back as its mean fades.
    const Segment& segment = m_script.timeline.segments[from.segment];
    const Equipment& equipment = equipmentOf(m_script.table);
    double seconds = time - from.time;
    if (segment.phase == Phase::Resting && equipment.materials.spinDeceleration > 0) {
        const double sideSpin = segment.stateAt(from.time, equipment).spin.z;
        seconds = std::min(seconds, std::abs(sideSpin) / equipment.materials.spinDeceleration);
    }
    const Vec3 spin = segment.stateAt(from.time + seconds / 2, equipment).spin;
    const QVector3D axis(static_cast<float>(spin.x), static_cast<float>(spin.y), static_cast<float>(spin.z));
    const auto degrees = static_cast<float>(wrapDegrees(toDegrees(length(spin) * seconds)));
    return (QQuaternion::fromAxisAndAngle(axis, degrees) * from.orientation).normalized();
}

double Playback::startTime() const
{
    return -deliveryTime - (m_script.drawnBack ? 0 : backswingTime) - (m_script.linesUpFrom ? lineUpTime : 0);
}

double Playback::usualStartTime()
{
    return -deliveryTime - backswingTime;
}

double Playback::endTimeOf(const Timeline& timeline)
{
    double end = timeline.duration() + afterRest;
    for (const Impact& impact : timeline.impacts) {
        end = impact.kind == ImpactKind::Pot ? std::max(end, impact.time + dropTime) : end;
    }
    return end;
}

Orientations Playback::orientationsAfter() const
{
    Orientations after = m_script.orientations;
    for (const SceneBall& ball : sceneAt(endTime()).balls) {
        after[ball.ball] = ball.orientation;
    }
    return after;
}

Scene Playback::sceneAt(double time, const Look& look) const
{
    time = std::min(time, endTime());
    Scene scene{.table = m_script.table,
                .look = look,
                .cue = cueAt(time),
                .viewpoint = {m_script.before[Ball::White], angleAt(time)}};
    for (const Ball ball : m_script.before.balls()) {
        if (const std::optional<SceneBall> shown = ballAt(time, ball)) {
            scene.balls.push_back(*shown);
        }
    }
    return scene;
}

/// Nothing once it has sunk from view.
std::optional<SceneBall> Playback::ballAt(double time, Ball ball) const
{
    const auto later = std::ranges::upper_bound(m_keyframes[ball], time, {}, &Keyframe::time);
    if (later == m_keyframes[ball].begin()) {
        return SceneBall{ball, m_script.before[ball], m_script.orientations[ball]};
    }
    const Keyframe& keyframe = *std::prev(later);
    const Segment& segment = m_script.timeline.segments[keyframe.segment];
    const std::optional<Impact>& pot = m_pots[ball];
    if (!pot || time < pot->time) {
        return SceneBall{ball, segment.path.positionAfter(time - segment.start),
                         orientationAt(time, keyframe)};
    }
    if (time >= pot->time + dropTime) {
        return std::nullopt;
    }
    // It carries on to the back of the pocket as it falls: sooner, the faster it came.
    const Vec2 brink = m_script.timeline.segments[pot->segment].path.position;
    const Vec2 onward = holeCentre(equipmentOf(m_script.table).pocketNearest(brink)) - brink;
    const double travelled = 1 - std::exp(-(time - pot->time) * std::max(8.0, pot->speed / length(onward)));
    return SceneBall{ball, brink + onward * travelled, orientationAt(time, keyframe),
                     (square(progress(time, pot->time, fallTime)) +
                      std::pow(progress(time, pot->time + fallTime, dropTime - fallTime), 3)) /
                         2};
}

double Playback::angleAt(double time) const
{
    const double target = m_script.shot.angle;
    const double swing = degreesBetween(heading(target), heading(m_script.linesUpFrom.value_or(target)));
    return target + swing * (1 - eased(progress(time, startTime(), lineUpTime * 0.7)));
}

std::optional<SceneCue> Playback::cueAt(double time) const
{
    if (time >= followThroughTime) {
        return std::nullopt;
    }
    SceneCue cue{.white = m_script.before[Ball::White], .shot = m_script.shot, .colour = m_script.cue};
    cue.shot.angle = angleAt(time);
    const double drawn = backswingFor(cue.shot.speed);
    if (time < -deliveryTime) {
        cue.gap =
            std::lerp(addressGap, drawn, eased(progress(time, -deliveryTime - backswingTime, backswingTime)));
    } else if (time < 0) {
        cue.gap = drawn * (1 - square(progress(time, -deliveryTime, deliveryTime)));
    } else {
        cue.gap = -0.04 * (1 - std::exp(-time * cue.shot.speed / 0.06));
        cue.opacity = 1 - eased(progress(time, 0.1, followThroughTime - 0.1));
    }
    return cue;
}

} // namespace snooker
