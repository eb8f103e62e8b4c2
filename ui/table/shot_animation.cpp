#include "ui/table/shot_animation.h"

#include "ui/table/table_shape.h"

namespace snooker {
namespace {

// Seconds
constexpr double lineUpTime = 0.9;
constexpr double backswingTime = 0.3;
constexpr double deliveryTime = 0.07;
constexpr double followThroughTime = 0.45;
constexpr double dropTime = 0.32;
constexpr double riseTime = 1.2;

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

ShotAnimation::ShotAnimation(Script script, const QQuaternion& whiteTurn)
    : m_script(std::move(script)), m_playhead(m_script.before, m_script.timeline), m_whiteTurn(whiteTurn),
      m_time(startTime())
{
}

double ShotAnimation::startTime() const
{
    return -deliveryTime - (m_script.drawnBack ? 0 : backswingTime) - (m_script.linesUpFrom ? lineUpTime : 0);
}

double ShotAnimation::endTime() const
{
    return m_script.timeline.duration() + dropTime;
}

void ShotAnimation::seek(double time)
{
    if (time < m_time) {
        m_playhead = Playhead(m_script.before, m_script.timeline);
    }
    m_time = time;
    if (time < 0) {
        return;
    }
    const double elapsed = time - m_playhead.time();
    m_playhead.advanceTo(time);
    if (m_playhead.position().has(Ball::White)) {
        const Vec3 spin = m_playhead.stateOf(Ball::White).spin;
        const QVector3D axis(static_cast<float>(spin.x), static_cast<float>(spin.y),
                             static_cast<float>(spin.z));
        m_whiteTurn =
            QQuaternion::fromAxisAndAngle(axis, static_cast<float>(toDegrees(length(spin) * elapsed))) *
            m_whiteTurn;
        m_whiteTurn.normalize();
    }
}

void ShotAnimation::paintInto(Scene& scene) const
{
    scene.balls = Scene::of(scene.table, m_playhead.position(), scene.look).balls;
    for (const Impact& impact : m_script.timeline.impacts) {
        const double sunk = progress(m_time, impact.time, dropTime);
        if (impact.kind == ImpactKind::Pot && m_time >= impact.time && sunk < 1) {
            // It carries on to the back of the pocket as it falls: sooner, the faster it came.
            const Segment& fall = m_script.timeline.segments[impact.segment];
            const Vec2 onward =
                holeCentre(Table::of(scene.table).pocketNearest(fall.path.position)) - fall.path.position;
            const double travelled =
                1 - std::exp(-(m_time - impact.time) * std::max(8.0, impact.speed / length(onward)));
            scene.balls.push_back({fall.ball, fall.path.position + onward * travelled, sunk * sunk});
        }
    }
    scene.whiteTurn = m_whiteTurn;
    scene.cue = cue();
    scene.stance = {m_script.before[Ball::White], angle(), progress(m_time, followThroughTime, riseTime)};
}

double ShotAnimation::angle() const
{
    const double target = m_script.shot.angle;
    const double swing = degreesBetween(heading(target), heading(m_script.linesUpFrom.value_or(target)));
    return target + swing * (1 - eased(progress(m_time, startTime(), lineUpTime * 0.7)));
}

std::optional<SceneCue> ShotAnimation::cue() const
{
    if (m_time >= followThroughTime) {
        return std::nullopt;
    }
    SceneCue cue{.white = m_script.before[Ball::White], .shot = m_script.shot, .colour = m_script.cue};
    cue.shot.angle = angle();
    const double drawn = backswingFor(cue.shot.speed);
    if (m_time < -deliveryTime) {
        cue.gap = std::lerp(addressGap, drawn,
                            eased(progress(m_time, -deliveryTime - backswingTime, backswingTime)));
    } else if (m_time < 0) {
        cue.gap = drawn * (1 - square(progress(m_time, -deliveryTime, deliveryTime)));
    } else {
        cue.gap = -0.04 * (1 - std::exp(-m_time * cue.shot.speed / 0.06));
        cue.opacity = 1 - eased(progress(m_time, 0.1, followThroughTime - 0.1));
    }
    return cue;
}

} // namespace snooker
