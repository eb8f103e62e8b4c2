#pragma once

#include "core/physics/motion.h"
#include "core/physics/position.h"

#include <optional>
#include <span>
#include <vector>

namespace snooker {

/// A ball's motion from a time until its next segment, or until it drops.
struct Segment {
    Ball ball = Ball::White;
    double start = 0; ///< s after the cue strikes
    Phase phase = Phase::Resting;
    Path path;
    Vec3 spin; ///< rad/s at the start

    BallState stateAt(double time, const Equipment& equipment) const
    {
        return Motion{path, spin, never, phase}.stateAfter(time - start, equipment);
    }

    friend bool operator==(const Segment&, const Segment&) = default;
};

enum class ImpactKind { Ball, Cushion, Pot };

struct Impact {
    ImpactKind kind = ImpactKind::Ball;
    double time = 0;  ///< s after the cue strikes
    double speed = 0; ///< m/s of approach
    /// The index of the segment that the ball starts here. When two balls meet, the other's comes next.
    /// A ball that meets several at once has an impact with each, and the same segment in all of them.
    /// A potted ball's segment has the velocity that it dropped with, and is its last.
    int segment = 0;

    friend bool operator==(const Impact&, const Impact&) = default;
};

/// An impact, or several between balls that were resolved together.
struct TimelineEvent {
    ImpactKind kind = ImpactKind::Ball;
    double time = 0;                ///< s after the cue strikes
    std::span<const Segment> after; ///< In its timeline. A ball is here once for each of its impacts.
};

/// All that happens in a shot, in order of time. Playing it back needs no simulator.
struct Timeline {
    std::vector<Segment> segments;
    std::vector<Impact> impacts;

    /// Seconds until nothing travels.
    double duration() const { return segments.empty() ? 0 : segments.back().start; }
    /// The balls of an impact.
    BallSet ballsOf(const Impact& impact) const;
    /// The impacts, with those that were resolved together as one.
    std::vector<TimelineEvent> events() const;
    /// The first time that the white meets a ball; null if it never does.
    const Impact* firstContact() const;
    std::optional<Ball> firstHit() const;
    /// The segment on which the ball first hit leaves its first cushion, or else comes to rest, if that is in
    /// the jaws of a pocket; otherwise null.
    const Segment* nearMiss(const Equipment& equipment) const;
    /// The segment that a ball is on at a time; null until it first moves.
    const Segment* segmentAt(Ball ball, double time) const;

    friend bool operator==(const Timeline&, const Timeline&) = default;
};

/// Follows a timeline forward in time, visiting each segment once. The timeline must outlive it.
class Playhead {
public:
    Playhead(const Position& start, const Timeline& timeline) : m_timeline(&timeline), m_position(start) {}

    /// Moves on to a later time and returns the impacts passed on the way.
    std::span<const Impact> advanceTo(double time);

    double time() const { return m_time; }
    /// The balls that have not dropped.
    const Position& position() const { return m_position; }
    /// Of a ball that has not dropped.
    BallState stateOf(Ball ball, const Equipment& equipment) const;

private:
    const Timeline* m_timeline;
    Position m_position;
    PerBall<const Segment*> m_current;
    std::size_t m_nextSegment = 0;
    std::size_t m_nextImpact = 0;
    double m_time = 0;
};

} // namespace snooker
