#pragma once

#include "ui/kit/commentary.h"

#include <QImage>
#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

namespace snooker {

/// Captions over the foot of its parent, for as long as it takes to read them. Clicks pass through it, and it
/// pales under the pointer.
class CaptionBoard : public QWidget {
    Q_OBJECT

public:
    explicit CaptionBoard(QWidget* parent);

    /// Adds to any that are up.
    void add(const std::vector<Caption>& captions);
    /// Those that are up give way to the next that are added.
    void markStale() { m_stale = true; }
    void dismiss();

    void setAnimated(bool animated) { m_animated = animated; }
    /// The captions go to the head of the parent if they would cover this point of it.
    void keepClearOf(std::optional<QPointF> point) { m_keepClear = point; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void layOut();
    void wipe(QAbstractAnimation::Direction direction);

    std::vector<Caption> m_captions;
    QImage m_picture; ///< Drawn once, since a shot may repaint what is under it at every frame.
    std::optional<QPointF> m_keepClear;
    QVariantAnimation m_wipe;
    QTimer m_reading{this};
    bool m_animated = true;
    bool m_stale = false;
    bool m_underPointer = false;
};

} // namespace snooker
