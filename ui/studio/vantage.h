#pragma once

#include "ui/render/scene.h"

#include <QSizeF>

#include <algorithm>
#include <span>

namespace snooker {

/// Where a camera stands, and how much it takes in.
struct Vantage {
    Vec3 eye;
    Vec3 target;
    double fieldOfView = 30; ///< Degrees from top to bottom.

    Camera cameraFor(QSizeF viewport) const;
    /// Whether some points are all inside a share of a viewport's width and height.
    bool holds(std::span<const Vec3> points, QSizeF viewport, double share) const;

    friend bool operator==(const Vantage&, const Vantage&) = default;
};

Vantage between(const Vantage& from, const Vantage& to, double share);

/// The view from a place in which some points just fill a share of a viewport. They must all be ahead of it.
Vantage framing(Vec3 eye, std::span<const Vec3> points, QSizeF viewport, double share);

/// Television's main camera: high behind the black, with the whole table in view.
Vantage mainCamera(TablePreset table, QSizeF viewport);

/// How a player gets down on a shot. Each is from 0 to 1.
struct Stance {
    double zoom = 0.3;
    double height = 0.4;

    static constexpr double step = 0.1; ///< For one press of a key.

    struct Change {
        double zoom = 0;
        double height = 0;
    };

    Stance changedBy(const Change& change) const
    {
        return {std::clamp(zoom + change.zoom, 0.0, 1.0), std::clamp(height + change.height, 0.0, 1.0)};
    }

    friend bool operator==(const Stance&, const Stance&) = default;
};

Vantage behindTheCue(TablePreset table, const Viewpoint& viewpoint, const Stance& stance, QSizeF viewport);
/// A cue that is raised so many degrees fades as it comes up into the line of sight.
double opacityFromBehind(double elevation, const Stance& stance);

/// Where a walk round the table has got to.
struct Stroll {
    double bearing = 28; ///< Degrees from the middle of the table.
    Stance stance{.zoom = 0.3, .height = 0.5};
};

Vantage roundTheTable(TablePreset table, const Stroll& stroll, QSizeF viewport);

} // namespace snooker
