#pragma once

#include "ui/render/scene.h"
#include "ui/render/world_painter.h"

namespace snooker {

inline constexpr double cueTipRadius = 0.0052; // m
inline constexpr double cueButtRadius = 0.0155;

struct CueAxis {
    CueAxis(const SceneCue& cue, double ballRadius);

    Vec3 butt() const { return tip + back * cueLength; }

    Vec3 tip;
    Vec3 back; ///< The unit vector toward the butt.
};

/// Red, green and blue as lit, up to about 255. Along is in metres from the tip; across runs from -1 to 1.
Vec3 cueShadeAt(double along, double across, CueColour colour);

/// From above.
void paintCue(const WorldPainter& world, const SceneCue& cue, double ballRadius);

/// The part of the screen that a cue and its shadow cover.
QRectF boundsOf(const Camera& camera, const SceneCue& cue, double ballRadius);

} // namespace snooker
