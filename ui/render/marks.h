#pragma once

#include "ui/render/scene.h"

namespace snooker {

/// What a scene draws on the cloth besides its balls and cue, in the order of painting.
struct Marks {
    struct Patch {
        std::vector<Vec2> outline; ///< Convex
        QColor colour;
    };
    struct Line {
        std::vector<Vec2> points;
        QColor colour;
        double width = 1; // px
    };
    /// A ball that is not there yet.
    struct Ghost {
        Vec2 centre;
        QColor colour;
    };

    /// A guide's lines are as wide as suits the camera.
    Marks(const Scene& scene, const Camera& camera);

    std::vector<Patch> patches;
    std::vector<Line> lines;
    std::vector<Ghost> ghosts;
};

} // namespace snooker
