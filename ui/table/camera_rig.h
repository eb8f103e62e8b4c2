#pragma once

#include "ui/kit/refresh_clock.h"
#include "ui/studio/vantage.h"

namespace snooker {

/// Where the player has put the cameras. They glide to where they are sent.
class CameraRig : public QObject {
    Q_OBJECT

public:
    explicit CameraRig(QWidget* widget);

    View view() const { return m_view; }
    void setView(View view);
    void setGliding(bool gliding) { m_gliding = gliding; }

    /// The cue view's.
    const Stance& stance() const { return m_wanted.stance; }
    void setStance(const Stance& stance);
    /// Goes anticlockwise round the table, and closer and higher.
    void walk(double degrees, const Stance::Change& change);

    /// Nothing for the view from above.
    std::optional<Vantage> vantageFor(const Scene& scene, QSizeF viewport) const;

signals:
    void viewChanged();
    void moved();

private:
    struct Placing {
        Stance stance;
        Stroll stroll;
    };

    void setOff();
    void glide(double seconds);

    View m_view = View::Overhead;
    bool m_gliding = false;
    Placing m_wanted;
    Placing m_reached;
    RefreshClock m_clock;
};

} // namespace snooker
