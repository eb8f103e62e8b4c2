#pragma once

#include "ui/services/services.h"
#include "ui/table/camera_rig.h"

namespace snooker {

/// Keeps a rig, the player's preferences and the camera menu in step.
class CameraChoice : public QObject {
public:
    CameraChoice(const Services& services, CameraRig& rig);

    /// Empty for an action that is not about cameras, or that does nothing in this view.
    std::function<void()> handlerFor(Action action);

private:
    void choose(View view);
    void adjust(const Stance::Change& change);
    void follow();

    Services m_services;
    CameraRig& m_rig;
    View m_before = View::Overhead;
};

} // namespace snooker
