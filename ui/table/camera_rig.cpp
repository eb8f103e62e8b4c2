#include "ui/table/camera_rig.h"

namespace snooker {

CameraRig::CameraRig(QWidget* widget) : m_clock(widget)
{
    connect(&m_clock, &RefreshClock::ticked, this, &CameraRig::glide);
}

void CameraRig::setView(View view)
{
    if (std::exchange(m_view, view) != view) {
        emit viewChanged();
    }
}

void CameraRig::setStance(const Stance& stance)
{
    if (std::exchange(m_wanted.stance, stance) != stance) {
        setOff();
    }
}

void CameraRig::walk(double degrees, const Stance::Change& change)
{
    m_wanted.stroll = {m_wanted.stroll.bearing + degrees, m_wanted.stroll.stance.changedBy(change)};
    setOff();
}

void CameraRig::setOff()
{
    if (m_gliding) {
        m_clock.setRunning(true);
    } else {
        m_reached = m_wanted;
        emit moved();
    }
}

void CameraRig::glide(double seconds)
{
    constexpr double lag = 0.06; // s
    bool arrived = true;
    const auto approach = [&](double& value, double wanted, double nearEnough) {
        value = std::lerp(wanted, value, std::exp(-seconds / lag));
        arrived &= std::abs(wanted - value) < nearEnough;
    };
    const auto approachStance = [&](Stance& stance, const Stance& wanted) {
        approach(stance.zoom, wanted.zoom, 0.001);
        approach(stance.height, wanted.height, 0.001);
    };
    approachStance(m_reached.stance, m_wanted.stance);
    approachStance(m_reached.stroll.stance, m_wanted.stroll.stance);
    approach(m_reached.stroll.bearing, m_wanted.stroll.bearing, 0.02);
    if (arrived) {
        m_reached = m_wanted;
        m_clock.setRunning(false);
    }
    emit moved();
}

std::optional<Vantage> CameraRig::vantageFor(const Scene& scene, QSizeF viewport) const
{
    switch (m_view) {
    case View::Cue:
        return behindTheCue(scene.table, scene.viewpoint, m_reached.stance, viewport);
    case View::Walk:
        return roundTheTable(scene.table, m_reached.stroll, viewport);
    case View::Television:
        return mainCamera(scene.table, viewport);
    case View::Overhead:
        break;
    }
    return std::nullopt;
}

} // namespace snooker
