#pragma once

#include "ui/render/scene.h"

namespace snooker {

/// How a shot looks at any moment, whatever was asked for before. The cue strikes at time 0, so its lining up
/// and backswing come earlier. Times are in seconds.
class Playback {
public:
    struct Script {
        TablePreset table = TablePreset::Club;
        Position before;
        Shot shot;
        Timeline timeline;
        CueColour cue = CueColour::Blue;
        std::optional<double> linesUpFrom; ///< The angle that the cue swings round from.
        bool drawnBack = false;            ///< The player has made the backswing already.
        bool scores = false;               ///< The referee gave points for it.
        Orientations orientations;         ///< Before the shot.
    };

    explicit Playback(Script script);

    const Script& script() const { return m_script; }
    double startTime() const;
    double endTime() const { return m_endTime; }
    /// With a backswing, but no lining up.
    static double usualStartTime();
    static double endTimeOf(const Timeline& timeline);
    Orientations orientationsAfter() const;

    /// The balls, the cue and the viewpoint.
    Scene sceneAt(double time, const Look& look = {}) const;

private:
    /// A ball's orientation at a time. Its spin changes little before the next.
    struct Keyframe {
        double time = 0;
        std::size_t segment = 0;
        QQuaternion orientation;
    };

    void addKeyframes(std::size_t segment);
    QQuaternion orientationAt(double time, const Keyframe& from) const;
    std::optional<SceneBall> ballAt(double time, Ball ball) const;
    std::optional<SceneCue> cueAt(double time) const;
    double angleAt(double time) const;

    Script m_script;
    double m_endTime;
    PerBall<std::vector<Keyframe>> m_keyframes;
    PerBall<std::optional<Impact>> m_pots;
};

/// How far the tip is drawn back for a speed, in metres.
double backswingFor(double speed);

} // namespace snooker
