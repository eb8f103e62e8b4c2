#include "ui/table/arranger.h"

#include "core/games/snooker/placing.h"
#include "ui/kit/keys.h"
#include "ui/render/table_shape.h"
#include "ui/table/table_view.h"

#include <QKeyEvent>

namespace snooker {
namespace {

bool isOffTheTable(Vec2 point, TablePreset preset)
{
    const Vec2 outer = TableShape::of(preset).outer;
    return std::abs(point.x) > outer.x || std::abs(point.y) > outer.y;
}

} // namespace

Arranger::Arranger(TableView* view, FreeTable& table) : m_view(view), m_table(table)
{
    view->installEventFilter(this);
}

void Arranger::setActive(bool active)
{
    m_active = active;
    m_dragging = false;
    m_draggedTo.reset();
}

Position Arranger::balls() const
{
    Position balls = m_table.state().balls;
    if (m_draggedTo && isOffTheTable(*m_draggedTo, m_table.preset())) {
        balls.remove(m_selected);
    } else if (m_draggedTo) {
        balls.place(m_selected, placeOnTable(balls, m_selected, *m_draggedTo));
    }
    return balls;
}

std::optional<Ball> Arranger::selected() const
{
    return balls().has(m_selected) ? std::optional(m_selected) : std::nullopt;
}

void Arranger::add(Ball kind)
{
    m_selected = m_table.add(kind).value_or(kind);
    emit changed();
}

bool Arranger::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!m_active) {
        return false;
    }
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        if (!press(*static_cast<QMouseEvent*>(event))) {
            return m_dragging; // A press on no ball may begin a walk.
        }
    } else if (event->type() == QEvent::MouseMove && m_dragging) {
        m_draggedTo = m_view->tablePointAt(static_cast<QMouseEvent*>(event)->position());
    } else if (event->type() == QEvent::MouseButtonRelease && m_dragging) {
        drop();
    } else if (event->type() != QEvent::KeyPress || m_dragging || !key(*static_cast<QKeyEvent*>(event))) {
        return false;
    }
    emit changed();
    return true;
}

bool Arranger::press(const QMouseEvent& event)
{
    const Position& balls = m_table.state().balls;
    const std::optional<Vec2> point = m_view->tablePointAt(event.position());
    const BallSet near = point && !m_dragging ? balls.ballsWithin(*point, ballDiameter) : BallSet{};
    if (near.empty()) {
        return false;
    }
    m_selected =
        *std::ranges::min_element(near, {}, [&](Ball ball) { return distance(balls[ball], *point); });
    m_dragging = event.button() == Qt::LeftButton;
    if (event.button() == Qt::RightButton) {
        m_table.remove(m_selected);
    }
    return true;
}

void Arranger::drop()
{
    if (m_draggedTo) {
        m_table.arrange(m_table.preset(), balls());
    }
    setActive(true);
}

bool Arranger::key(const QKeyEvent& event)
{
    const Position& balls = m_table.state().balls;
    const BallSet present = balls.balls();
    const std::optional<Vec2> direction = arrowDirection(event.key());
    if (event.key() == Qt::Key_N && !present.empty()) {
        const auto later = std::ranges::find_if(present, [this](Ball ball) { return ball > m_selected; });
        m_selected = later == BallSet::end() ? present.first() : *later;
    } else if (direction && selected()) {
        const double step = event.modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 0.01; // m
        m_table.put(m_selected, balls[m_selected] + m_view->wayOnTable(*direction) * step);
    } else if ((event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) && selected()) {
        m_table.remove(m_selected);
    } else {
        return false;
    }
    return true;
}

} // namespace snooker
