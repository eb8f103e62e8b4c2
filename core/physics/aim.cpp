#include "core/physics/aim.h"

#include "core/physics/ball_impact.h"
#include "core/physics/contact.h"

#include <utility>

namespace snooker {
namespace {

/// The white as it draws level with a point, on an empty cloth.
std::optional<BallState> levelWith(Vec2 point, Vec2 start, const Launch& launch, const Physics& physics)
{
    const Vec2 forward = unit(point - start);
    for (Motion motion = Motion::from({start, launch.velocity, launch.spin}, physics);
         motion.phase != Phase::Resting; motion = motion.next(physics)) {
        const Path& path = motion.path;
        const double time = timeToClose(dot(point - path.position, forward), -dot(path.velocity, forward),
                                        -dot(path.acceleration, forward));
        if (time <= motion.duration) {
            return motion.stateAfter(time, physics);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Shot> aimed(Shot shot, const Physics& physics, const Position& position, Ball ball,
                          Vec2 departure)
{
    constexpr int mostRounds = 8;
    constexpr double closeEnough = 0.00002; // m at the contact, which turns the ball by about 0.02°

    const Vec2 start = position[Ball::White];
    Vec2 centres = departure;
    Vec2 ghost = ghostOf(position[ball], centres);
    shot.angle = bearing(ghost - start);

    // Each round turns the cue by the swerve that it saw, and moves the contact by the throw.
    for (int round = 0; round < mostRounds; ++round) {
        const Launch launch = launchOf(withCueLifted(shot, position));
        std::optional<BallState> white = levelWith(ghost, start, launch, physics);
        if (!white || dot(white->velocity, centres) <= 0) {
            return std::nullopt;
        }
        const Vec2 reached = std::exchange(white->position, ghost);
        BallState object{position[ball]};
        collideBalls(*white, object, physics);
        centres = unit(centres + departure - unit(object.velocity));
        ghost = ghostOf(position[ball], centres);
        shot.angle = wrapDegrees(shot.angle + degreesBetween(reached - start, ghost - start));
        if (distance(reached, ghost) < closeEnough) {
            break;
        }
    }
    return withCueLifted(shot, position);
}

} // namespace snooker
