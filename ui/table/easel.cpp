#include "ui/table/easel.h"

namespace snooker {

Easel::Easel(QPainter& painter, const Camera& camera) : m_painter(painter), m_camera(camera)
{
    painter.setRenderHint(QPainter::Antialiasing);
}

QPolygonF Easel::project(std::span<const Vec3> corners) const
{
    QPolygonF polygon;
    polygon.reserve(std::ssize(corners) + 1);
    for (const Vec2 point : m_camera.projectPolygon(corners)) {
        polygon.append({point.x, point.y});
    }
    return polygon;
}

QPolygonF Easel::project(std::span<const Vec2> outline, double height) const
{
    std::vector<Vec3> corners(outline.size());
    std::ranges::transform(outline, corners.begin(), [&](Vec2 point) { return withZ(point, height); });
    return project(corners);
}

void Easel::fill(const QPolygonF& polygon, const QBrush& brush) const
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(brush);
    m_painter.drawPolygon(polygon);
}

void Easel::stroke(std::span<const Vec2> line, double height, const QPen& pen) const
{
    m_painter.setPen(pen);
    QPolygonF run;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const auto ends = m_camera.projectLine(withZ(line[i - 1], height), withZ(line[i], height));
        if (!ends) {
            continue;
        }
        const QPointF start((*ends)[0].x, (*ends)[0].y);
        if (run.isEmpty() || run.back() != start) {
            m_painter.drawPolyline(run);
            run = {start};
        }
        run.append({(*ends)[1].x, (*ends)[1].y});
    }
    m_painter.drawPolyline(run);
}

void Easel::wall(std::span<const Vec2> line, double bottom, double top, const QBrush& brush) const
{
    const auto facesEye = [&](std::size_t i) {
        return cross(line[i + 1] - line[i], m_camera.eye().xy() - line[i]) >= 0;
    };
    // Neighbouring stretches are filled as one, so that no seam shows between them.
    for (std::size_t first = 0; first + 1 < line.size(); ++first) {
        std::size_t last = first;
        while (last + 1 < line.size() && facesEye(last)) {
            ++last;
        }
        if (last > first) {
            const std::size_t count = last - first + 1;
            std::vector<Vec3> corners(2 * count);
            for (std::size_t i = 0; i < count; ++i) {
                corners[i] = withZ(line[first + i], top);
                corners[2 * count - 1 - i] = withZ(line[first + i], bottom);
            }
            fill(corners, brush);
            first = last;
        }
    }
}

Camera overheadCamera(QSizeF viewport, Vec2 centre, double pixelsPerUnit)
{
    constexpr double height = 1e5;
    const double fieldOfView = 2 * toDegrees(std::atan(viewport.height() / (2 * pixelsPerUnit * height)));
    return {{withZ(centre, height), 90, 90}, {{viewport.width(), viewport.height()}, fieldOfView}};
}

} // namespace snooker
