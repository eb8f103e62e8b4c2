#pragma once

#include "ui/table/scene.h"

namespace snooker {

/// How a shot looks at each moment. The cue strikes at time 0, so its lining up and backswing come before.
class ShotAnimation {
public:
    struct Script {
        Position before;
        Shot shot;
        Timeline timeline;
        CueColour cue = CueColour::Blue;
        std::optional<double> linesUpFrom; ///< The angle that the cue swings round from.
        bool drawnBack = false;            ///< The player has made the backswing already.
    };

    ShotAnimation(Script script, const QQuaternion& whiteTurn);
    Q_DISABLE_COPY_MOVE(ShotAnimation)
    ~ShotAnimation() = default;

    const Script& script() const { return m_script; }
    double startTime() const;
    double endTime() const;
    double time() const { return m_time; }
    const Position& position() const { return m_playhead.position(); }
    void seek(double time);

    /// Fills in the balls, the cue and the stance.
    void paintInto(Scene& scene) const;

private:
    std::optional<SceneCue> cue() const;
    double angle() const;

    Script m_script;
    Playhead m_playhead;
    QQuaternion m_whiteTurn;
    double m_time;
};

/// How far the tip is drawn back for a speed, in metres.
double backswingFor(double speed);

} // namespace snooker
