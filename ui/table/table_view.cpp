#include "ui/table/table_view.h"

#include "ui/language.h"
#include "ui/table/cue_painter.h"
#include "ui/table/scene_painter.h"
#include "ui/table/table_painter.h"
#include "ui/theme.h"

#include <QPaintEvent>

namespace snooker {

TableView::TableView(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(160, 90);
    translated(this, [this] { setAccessibleName(tr("Snooker table")); });
}

void TableView::setScene(Scene scene)
{
    if (scene.table != m_scene.table || scene.look != m_scene.look) {
        m_table = {};
    }
    update(changesTo(scene));
    m_scene = std::move(scene);
}

void TableView::setCueView(bool cueView)
{
    m_cueView = cueView;
    update();
}

Camera TableView::camera() const
{
    return m_cueView ? cueCamera(size(), m_scene.stance) : tableCamera(size());
}

std::optional<QPointF> TableView::pixelAt(Vec2 point) const
{
    const std::optional<Vec2> pixel = camera().project(withZ(point, ballRadius));
    return pixel ? std::optional(toPoint(*pixel)) : std::nullopt;
}

QRegion TableView::changesTo(const Scene& next) const
{
    if (m_cueView || m_table.isNull() || m_scene.hasMarks() || next.hasMarks()) {
        return rect();
    }
    const Camera from = camera();
    QRegion changed;
    const auto addWhatIsOnlyIn = [&](const Scene& one, const Scene& other) {
        for (const SceneBall& ball : one.balls) {
            const bool turned = ball.ball == Ball::White && one.whiteTurn != other.whiteTurn;
            if (turned || std::ranges::find(other.balls, ball) == other.balls.end()) {
                changed += boundsOf(from, ball).toAlignedRect();
            }
        }
        if (one.cue) {
            changed += boundsOf(from, *one.cue).toAlignedRect().adjusted(-2, -2, 2, 2);
        }
    };
    addWhatIsOnlyIn(m_scene, next);
    addWhatIsOnlyIn(next, m_scene);
    return changed;
}

void TableView::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    const Camera from = camera();
    if (m_cueView) {
        painter.setClipRect(rect()); // Qt draws smooth hairlines quickly only inside a rectangular clip.
        const Easel easel(painter, from);
        paintArena(easel, rect());
        paintScene(easel, m_scene, rect());
        return;
    }
    if (m_table.size() != size() * devicePixelRatio()) {
        m_table =
            renderTable(size(), devicePixelRatio(), m_scene.table, m_scene.look.cloth, theme::background);
    }
    painter.drawImage(0, 0, m_table);
    paintPieces(Easel(painter, from), m_scene, event->region());
}

void TableView::hideEvent(QHideEvent* /*event*/)
{
    m_table = {};
}

} // namespace snooker
