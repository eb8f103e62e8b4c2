#include "ui/hud/magnifier.h"

#include "ui/language.h"
#include "ui/table/scene_painter.h"
#include "ui/theme.h"

#include <QPainterPath>

namespace snooker {

Magnifier::Magnifier()
{
    translated(this, [this] { setAccessibleName(tr("Magnified view of the contact")); });
}

void Magnifier::setScene(const Scene& scene)
{
    if (scene.guide || m_scene) {
        m_scene = scene.guide ? std::optional(scene) : std::nullopt;
        update();
    }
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

    // Without a ghost ball, the view stays on the object ball so as not to give the contact away.
    const Guide& guide = *m_scene->guide;
    const bool showsGhost = m_scene->guideLevel >= GuideLevel::Ghost;
    Vec2 focus = guide.ghost;
    if (guide.target) {
        const Vec2 object = std::ranges::find(m_scene->balls, *guide.target, &SceneBall::ball)->centre;
        focus = showsGhost ? (guide.ghost + object) / 2 : object;
    }
    const Camera camera = overheadCamera(size(), focus, height() / (2.1 * ballDiameter));
    painter.setClipRect(rect());
    painter.fillRect(rect(), theme::background);
    paintScene(Easel(painter, camera), *m_scene, rect());
    if (guide.target && showsGhost) {
        const QString cut = tr("cut %1°").arg(guide.cut, 0, 'f', 1);
        const QFont type = theme::font(height() / 7.2);
        QRectF label({}, QFontMetricsF(type).size(Qt::TextSingleLine, cut) + QSizeF(10, 2));
        label.moveBottomRight(QPointF(width() - 3, height() - 3));
        theme::drawPanel(painter, label, theme::withAlpha(theme::background, 0.65), 5);
        theme::drawText(painter, label, Qt::AlignHCenter, cut, type, Qt::white);
    }

    QPainterPath corners;
    corners.addRect(rect());
    corners.addRoundedRect(rect(), corner, corner);
    painter.fillPath(corners, theme::background);
}

} // namespace snooker
