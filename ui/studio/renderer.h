#pragma once

#include "ui/render/scene.h"

#include <QImage>
#include <QRegion>

#include <memory>

namespace snooker {

/// Takes pictures of a table in its venue. While the camera keeps still, only the balls, the cue and the
/// marks are painted again.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// The camera's viewport gives the size. Lines are as wide as on a screen with that many pixels to each
    /// of the window's own. The picture shares the renderer's memory, and holds until the next is taken.
    QImage pictureOf(const Scene& scene, const Camera& camera, double pixelRatio = 1);

private:
    struct Still;
    std::unique_ptr<Still> m_still;
};

/// The part of the screen that a scene's balls, its cue and their shadows may cover.
QRegion reachOfPieces(const Scene& scene, const Camera& camera);

} // namespace snooker
