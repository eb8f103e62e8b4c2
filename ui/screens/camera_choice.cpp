#include "ui/screens/camera_choice.h"

namespace snooker {
namespace {

constexpr std::array viewActions{std::pair{Action::Overhead, View::Overhead},
                                 std::pair{Action::CueView, View::Cue}, std::pair{Action::Walk, View::Walk},
                                 std::pair{Action::Television, View::Television}};

constexpr std::array stanceActions{std::pair{Action::ZoomIn, Stance::Change{Stance::step, 0}},
                                   std::pair{Action::ZoomOut, Stance::Change{-Stance::step, 0}},
                                   std::pair{Action::RaiseCamera, Stance::Change{0, Stance::step}},
                                   std::pair{Action::LowerCamera, Stance::Change{0, -Stance::step}}};

} // namespace

CameraChoice::CameraChoice(const Services& services, CameraRig& rig) : m_services(services), m_rig(rig)
{
    follow();
    connect(&services.settings, &Settings::changed, this, &CameraChoice::follow);
}

std::function<void()> CameraChoice::handlerFor(Action action)
{
    if (action == Action::Camera) {
        return [] {}; // It only opens its menu.
    }
    for (const auto& [chooses, view] : viewActions) {
        if (action == chooses) {
            return [this, view] { choose(view); };
        }
    }
    for (const auto& [adjusts, change] : stanceActions) {
        if (action == adjusts && (m_rig.view() == View::Cue || m_rig.view() == View::Walk)) {
            return [this, change] { adjust(change); };
        }
    }
    return {};
}

/// Choosing the same view again goes back to the one before.
void CameraChoice::choose(View view)
{
    const View next = view == m_rig.view() ? m_before : view;
    m_before = m_rig.view();
    m_services.settings.set(&Preferences::view, next);
    follow();
}

void CameraChoice::adjust(const Stance::Change& change)
{
    if (m_rig.view() == View::Walk) {
        m_rig.walk(0, change);
        return;
    }
    const Stance stance = m_rig.stance().changedBy(change);
    Preferences preferences = m_services.settings.preferences();
    preferences.cueZoom = qRound(100 * stance.zoom);
    preferences.cueHeight = qRound(100 * stance.height);
    m_services.settings.setPreferences(preferences);
}

void CameraChoice::follow()
{
    const Preferences& preferences = m_services.settings.preferences();
    m_rig.setView(preferences.view);
    m_rig.setStance({preferences.cueZoom / 100.0, preferences.cueHeight / 100.0});
    m_rig.setGliding(!preferences.reducedMotion);
    for (const auto& [action, view] : viewActions) {
        m_services.actions[action]->setChecked(view == preferences.view);
    }
}

} // namespace snooker
