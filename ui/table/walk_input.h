#pragma once

#include <QObject>
#include <QPointF>

#include <optional>

namespace snooker {

class TableView;

/// In the walk view, turns drags, the wheel and the arrow keys into a walk round the table.
class WalkInput : public QObject {
public:
    explicit WalkInput(TableView* view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    TableView* m_view;
    std::optional<QPointF> m_dragged; ///< Where the pointer last was, while the button is down.
};

} // namespace snooker
