#pragma once

#include "core/match/free_table.h"

#include <QObject>

class QKeyEvent;
class QMouseEvent;

namespace snooker {

class TableView;

/// Lets the pointer and keys move and remove the balls of a free table.
class Arranger : public QObject {
    Q_OBJECT

public:
    Arranger(TableView* view, FreeTable& table);

    bool isActive() const { return m_active; }
    void setActive(bool active);
    /// The balls as they are to be shown, with one perhaps in mid-drag.
    Position balls() const;
    std::optional<Ball> selected() const;
    void add(Ball kind);

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool press(const QMouseEvent& event);
    void drop();
    bool key(const QKeyEvent& event);

    TableView* m_view;
    FreeTable& m_table;
    bool m_active = false;
    Ball m_selected = Ball::White;
    bool m_dragging = false;
    std::optional<Vec2> m_draggedTo;
};

} // namespace snooker
