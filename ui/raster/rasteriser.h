#pragma once

#include "ui/raster/canvas.h"
#include "ui/raster/frustum.h"
#include "ui/raster/model.h"

namespace snooker::raster {

/// Draws a model from near to far. Each of a pixel's eight points belongs to the first face that covers it,
/// so edges are smooth, nothing hidden is shaded, and no depth need be kept.
class Rasteriser {
public:
    /// The model must enclose the eye.
    void draw(const Model& model, const Frustum& frustum, Canvas& canvas);

    /// The parts of the model last drawn that are nearer than a plane, in an area of the screen.
    std::vector<Footprint> inFrontOf(const Ramp& nearness, const QRect& area) const;

    /// A face that was in view.
    struct Sighting {
        Footprint footprint;
        Ramp nearness;
        const Panel* panel = nullptr;
        int longestStretch = 0; ///< px
    };

private:
    std::vector<Sighting> m_sightings; ///< From near to far.
    std::vector<QRect> m_bounds;       ///< Of each, kept together so that they are quick to search.
};

} // namespace snooker::raster
