#pragma once

#include "ui/render/scene.h"

#include <QWidget>

namespace snooker {

/// A close view of where the white will make contact. A ball on the table is too small to aim at by eye.
class Magnifier : public QWidget {
    Q_OBJECT

public:
    Magnifier();

    /// It faces as the table's view does: in the cue view, along the cue.
    void setScene(const Scene& scene, double facing);
    /// Only while somebody is aiming.
    Camera camera() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintCut(QPainter& painter) const;

    std::optional<Scene> m_scene; ///< Nothing while nobody is aiming.
    double m_facing = 90;         ///< The bearing that is up the screen.
};

} // namespace snooker
