#pragma once

#include "core/common/cue_colour.h"
#include "core/games/table.h"
#include "core/geometry/camera.h"
#include "core/physics/guide.h"
#include "ui/render/look.h"

#include <QColor>
#include <QPointF>
#include <QQuaternion>

namespace snooker {

/// How each ball has turned from the way that it was first set down.
using Orientations = PerBall<QQuaternion>;

struct SceneBall {
    Ball ball = Ball::White;
    Vec2 centre;
    QQuaternion orientation;
    double sunk = 0; ///< From 0 on the cloth to 1 out of sight in a pocket.

    friend bool operator==(const SceneBall&, const SceneBall&) = default;
};

/// Three axes through a ball, which turn with it. The white has a spot at each end of each.
inline std::array<Vec3, 3> spotAxesOf(const SceneBall& ball)
{
    const auto turned = [&](QVector3D axis) {
        axis = ball.orientation.rotatedVector(axis);
        return Vec3{axis.x(), axis.y(), axis.z()};
    };
    return {turned({0.8F, 0, 0.6F}), turned({-0.36F, 0.8F, 0.48F}), turned({-0.48F, -0.6F, 0.64F})};
}

struct SceneCue {
    Vec2 white;
    Shot shot;
    double gap = 0.02; ///< m from the tip to the white; negative in the follow-through.
    CueColour colour = CueColour::Blue;
    double opacity = 1;
};

/// A circle drawn on the cloth: round a ball, or as a place to reach.
struct Ring {
    Circle circle;
    QColor colour;
    bool filled = false;
};

/// Where the cue view stands.
struct Viewpoint {
    Vec2 white;
    double angle = 0;
    double risen = 0; ///< From 0 down on the shot to 1 standing back to see the whole table.

    friend bool operator==(const Viewpoint&, const Viewpoint&) = default;
};

/// Everything to be painted at one moment, from any viewpoint.
struct Scene {
    static Scene of(TablePreset table, const Position& position, const Look& look,
                    const Orientations& orientations = {});

    const Equipment& equipment() const { return equipmentOf(table); }
    /// Whether anything but balls and cue is drawn on the cloth.
    bool hasMarks() const { return guide || hint || !rings.empty() || showD; }

    TablePreset table = TablePreset::Club;
    Look look;
    std::vector<SceneBall> balls;

    std::optional<SceneCue> cue;
    std::optional<Guide> guide;
    GuideLevel guideLevel = GuideLevel::Ghost;
    bool guideIsFoul = false;
    std::optional<Guide> hint;
    std::vector<Ring> rings;
    bool showD = false;
    Viewpoint viewpoint;
};

inline Scene Scene::of(TablePreset table, const Position& position, const Look& look,
                       const Orientations& orientations)
{
    Scene scene{.table = table, .look = look, .viewpoint = {.risen = 1}};
    for (const Ball ball : position.balls()) {
        scene.balls.push_back({ball, position[ball], orientations[ball]});
    }
    return scene;
}

inline QPointF toPoint(Vec2 vector)
{
    return {vector.x, vector.y};
}

inline Vec2 toVec(QPointF point)
{
    return {point.x(), point.y()};
}

} // namespace snooker
