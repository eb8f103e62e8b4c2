#pragma once

#include "ui/render/playback.h"
#include "ui/studio/vantage.h"

namespace snooker {

/// Plans the pictures of a shot, all of which it knows in advance. Its clock is the shot's, and runs on after
/// the balls have stopped if there is a slow replay. Times are in seconds.
class Director {
public:
    struct Brief {
        View view = View::Television;
        QSizeF viewport;
        Stance stance;
        bool reducedMotion = false;

        friend bool operator==(const Brief&, const Brief&) = default;
    };

    struct Moment {
        double shotTime = 0;
        std::optional<Vantage> vantage; ///< Nothing in a view that the player steers.
        bool isReplay = false;
    };

    /// The playback must outlive it.
    Director(const Playback& playback, const Brief& brief);

    const Brief& brief() const { return m_brief; }
    double endTime() const;
    Moment at(double time) const;

private:
    /// A stretch of a shot from one camera, which may glide.
    struct Take {
        double from = 0;
        double to = 0;
        Vantage first;
        Vantage last;

        Vantage at(double time) const;
    };

    /// The ball that the shot is about, and the pocket that it drops in or rattles.
    struct Story {
        Ball object = Ball::White;
        double contact = 0; ///< When the white first meets a ball.
        const Pocket* pocket = nullptr;
        double arrival = 0;
        bool drops = false;
    };

    void readStory();
    void planCueView();
    void planTelevision();
    void planReplay();
    bool isOutstanding() const;
    std::vector<Vec3> subjects(double from, double to) const;
    std::optional<Vantage> pocketCamera(double from, double to) const;
    Vantage cueViewAt(double time) const;

    const Playback* m_playback;
    Brief m_brief;
    Story m_story;
    std::vector<Take> m_takes; ///< Between them, television shows its main camera.
    std::optional<Take> m_replay;
    double m_replaySpeed = 1;
};

} // namespace snooker
