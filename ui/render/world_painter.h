#pragma once

#include "core/geometry/camera.h"

#include <QPainter>

namespace snooker {

/// Paints shapes in the world through a camera.
class WorldPainter {
public:
    WorldPainter(QPainter& painter, const Camera& camera);

    QPainter& painter() const { return m_painter; }
    const Camera& camera() const { return m_camera; }

    QPolygonF project(std::span<const Vec3> corners) const;
    QPolygonF project(std::span<const Vec2> outline, double height) const;

    void fill(std::span<const Vec3> corners, const QBrush& brush) const { fill(project(corners), brush); }
    /// A level shape.
    void fill(std::span<const Vec2> outline, double height, const QBrush& brush) const
    {
        fill(project(outline, height), brush);
    }
    void fill(const QPolygonF& polygon, const QBrush& brush) const;
    /// A level line, which is left open.
    void stroke(std::span<const Vec2> line, double height, const QPen& pen) const;

private:
    QPainter& m_painter;
    const Camera& m_camera;
};

/// Looks straight down from so high that there is no perspective, with a bearing at the top.
Camera overheadCamera(QSizeF viewport, Vec2 centre, double pixelsPerUnit, double upward = 90);

} // namespace snooker
