#include "ui/hud/magnifier.h"

#include "ui/kit/language.h"
#include "ui/render/scene_painter.h"
#include "ui/render/theme.h"

#include <QPainterPath>

namespace snooker {
namespace {

bool crosses(const Guide::Trail& trail, const Camera& camera, const QRectF& box)
{
    const auto pixelAt = [&](Vec2 point) { return toPoint(*camera.project(withZ(point, 0))); };
    return std::ranges::adjacent_find(trail, [&](Vec2 from, Vec2 to) {
               QPainterPath stretch(pixelAt(from));
               stretch.lineTo(pixelAt(to));
               return stretch.intersects(box);
           }) != trail.end();
}

/// The place for a label in the corner of a frame where it hides least of a guide.
QRectF clearestCorner(QSizeF label, const QRectF& frame, const Guide& guide, const Camera& camera)
{
    std::array<QRectF, 4> corners;
    corners.fill({{}, label});
    corners[0].moveBottomRight(frame.bottomRight());
    corners[1].moveBottomLeft(frame.bottomLeft());
    corners[2].moveTopRight(frame.topRight());
    corners[3].moveTopLeft(frame.topLeft());
    return std::ranges::min(corners, {}, [&](const QRectF& corner) {
        const QRectF box = corner.adjusted(-2, -2, 2, 2);
        return std::array{crosses(guide.approach, camera, box), crosses(guide.object, camera, box),
                          crosses(guide.white, camera, box)};
    });
}

} // namespace

Magnifier::Magnifier()
{
    translated(this, [this] { setAccessibleName(tr("Magnified view of the contact")); });
}

void Magnifier::setScene(const Scene& scene, double facing)
{
    m_facing = facing;
    if (scene.guide || m_scene) {
        m_scene = scene.guide ? std::optional(scene) : std::nullopt;
        update();
    }
}

Camera Magnifier::camera() const
{
    // Without a ghost ball, the view stays on the object ball so as not to give the contact away.
    const Guide& guide = *m_scene->guide;
    Vec2 focus = guide.ghost;
    if (guide.target) {
        const Vec2 object = std::ranges::find(m_scene->balls, *guide.target, &SceneBall::ball)->centre;
        focus = m_scene->guideLevel >= GuideLevel::Ghost ? (guide.ghost + object) / 2 : object;
    }
    const double pixelsPerMetre = height() / (2.1 * m_scene->equipment().ballDiameter());
    return overheadCamera(size(), focus, pixelsPerMetre, m_facing);
}

void Magnifier::paintEvent(QPaintEvent* /*event*/)
{
    constexpr double corner = 8;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!m_scene) {
        theme::drawPanel(painter, rect(), theme::surface, corner);
        return;
    }

    painter.setClipRect(rect());
    painter.fillRect(rect(), theme::background);
    const Camera from = camera();
    paintScene(WorldPainter(painter, from), *m_scene, rect());
    if (m_scene->guide->target && m_scene->guideLevel >= GuideLevel::Ghost) {
        paintCut(painter);
    }

    QPainterPath corners;
    corners.addRect(rect());
    corners.addRoundedRect(rect(), corner, corner);
    painter.fillPath(corners, theme::background);
}

void Magnifier::paintCut(QPainter& painter) const
{
    const QString cut = tr("cut %1°").arg(m_scene->guide->cut, 0, 'f', 1);
    const QFont type = theme::font(height() / 7.2);
    const QRectF label = clearestCorner(QFontMetricsF(type).size(Qt::TextSingleLine, cut) + QSizeF(10, 2),
                                        rect().adjusted(3, 3, -3, -3), *m_scene->guide, camera());
    theme::drawPanel(painter, label, theme::withAlpha(theme::background, 0.65), 5);
    theme::drawText(painter, label, Qt::AlignHCenter, cut, type, Qt::white);
}

} // namespace snooker
