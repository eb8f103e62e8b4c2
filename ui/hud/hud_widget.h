#pragma once

#include <QPainter>
#include <QWidget>

namespace snooker {

/// A painted part of the display, drawn at a fixed height of its own and scaled to the height that it gets.
class HudWidget : public QWidget {
public:
    explicit HudWidget(double designHeight) : m_designHeight(designHeight) {}

protected:
    /// In design units, as are the painter and the points below.
    virtual void draw(QPainter& painter, const QRectF& box) const = 0;

    QRectF designBox() const { return {0, 0, width() / scale(), m_designHeight}; }
    QPointF toDesign(QPointF pixel) const { return pixel / scale(); }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(scale(), scale());
        draw(painter, designBox());
    }

private:
    double scale() const { return height() / m_designHeight; }

    double m_designHeight;
};

} // namespace snooker
