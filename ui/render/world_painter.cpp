#include "ui/render/world_painter.h"

#include "ui/render/quick_paint.h"

#include <ranges>

// Qt's smooth polygon fill takes time in the square of an edge's width, and far more when a corner lies well
// off the screen. So wide shapes are clipped and painted the quick way, and lines are drawn stretch by
// stretch, which Qt has a fast path for.

namespace snooker {
namespace {

QPolygonF clipped(QPolygonF polygon, const QRectF& box)
{
    const std::array<std::pair<QPointF, double>, 4> edges{
        {{{1, 0}, box.left()}, {{-1, 0}, -box.right()}, {{0, 1}, box.top()}, {{0, -1}, -box.bottom()}}};
    for (const auto& [inward, offset] : edges) {
        QPolygonF inside;
        for (qsizetype i = 0; i < polygon.size(); ++i) {
            const QPointF from = polygon[i];
            const QPointF to = polygon[(i + 1) % polygon.size()];
            const double fromMargin = QPointF::dotProduct(from, inward) - offset;
            const double toMargin = QPointF::dotProduct(to, inward) - offset;
            if (fromMargin >= 0) {
                inside.append(from);
            }
            if ((fromMargin >= 0) != (toMargin >= 0)) {
                inside.append(from + (to - from) * (fromMargin / (fromMargin - toMargin)));
            }
        }
        polygon = inside;
    }
    return polygon;
}

} // namespace

WorldPainter::WorldPainter(QPainter& painter, const Camera& camera) : m_painter(painter), m_camera(camera)
{
    painter.setRenderHint(QPainter::Antialiasing);
}

QPolygonF WorldPainter::project(std::span<const Vec3> corners) const
{
    QPolygonF polygon;
    polygon.reserve(std::ssize(corners) + 1);
    for (const Vec2 point : m_camera.projectPolygon(corners)) {
        polygon.append({point.x, point.y});
    }
    return polygon;
}

QPolygonF WorldPainter::project(std::span<const Vec2> outline, double height) const
{
    std::vector<Vec3> corners(outline.size());
    std::ranges::transform(outline, corners.begin(), [&](Vec2 point) { return withZ(point, height); });
    return project(corners);
}

void WorldPainter::fill(const QPolygonF& polygon, const QBrush& brush) const
{
    constexpr double widestToSmooth = 64; // px
    const QRectF bounds = polygon.boundingRect();
    const QRectF device(0, 0, m_painter.device()->width(), m_painter.device()->height());
    const QRectF guard = device.adjusted(-4, -4, 4, 4);
    if (!guard.intersects(bounds)) {
        return;
    }
    const QPolygonF shown = guard.contains(bounds) ? polygon : clipped(polygon, guard);
    const bool smooth = m_painter.testRenderHint(QPainter::Antialiasing);
    if (smooth && bounds.width() <= widestToSmooth) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(brush);
        m_painter.drawPolygon(shown);
    } else if (smooth && brush.isOpaque()) {
        fillSmoothly(m_painter, shown, brush);
    } else {
        fillPlainly(m_painter, shown, brush);
        m_painter.setRenderHint(QPainter::Antialiasing, smooth);
    }
}

void WorldPainter::stroke(std::span<const Vec2> line, double height, const QPen& pen) const
{
    QList<QLineF> stretches;
    for (const auto& [from, to] : std::views::pairwise(line)) {
        if (const auto ends = m_camera.projectLine(withZ(from, height), withZ(to, height))) {
            stretches.append({(*ends)[0].x, (*ends)[0].y, (*ends)[1].x, (*ends)[1].y});
        }
    }
    QPen flat = pen;
    flat.setCapStyle(Qt::FlatCap);
    m_painter.setPen(flat);
    m_painter.drawLines(stretches);
}

Camera overheadCamera(QSizeF viewport, Vec2 centre, double pixelsPerUnit, double upward)
{
    constexpr double height = 1e5;
    const double fieldOfView = 2 * toDegrees(std::atan(viewport.height() / (2 * pixelsPerUnit * height)));
    return {{withZ(centre, height), upward, 90}, {{viewport.width(), viewport.height()}, fieldOfView}};
}

} // namespace snooker
