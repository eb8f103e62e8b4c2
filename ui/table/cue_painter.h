#pragma once

#include "ui/table/easel.h"
#include "ui/table/scene.h"

namespace snooker {

void paintCue(const Easel& easel, const SceneCue& cue);

/// The part of the screen that a cue and its shadow cover.
QRectF boundsOf(const Camera& camera, const SceneCue& cue);

} // namespace snooker
