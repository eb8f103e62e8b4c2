#include "ui/dialogs/canvas.h"

#include "ui/kit/style_sheet.h"

#include <QPainter>

namespace snooker {

void paintZoomed(QWidget* widget, const Art& art)
{
    const double zoom = theme::zoomOf(widget);
    QPainter painter(widget);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(zoom, zoom);
    art(painter, {{}, QSizeF(widget->size()) / zoom});
}

Canvas::Canvas(QSize leastSize, Art art) : m_leastSize(leastSize), m_art(std::move(art))
{
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Minimum);
}

void Canvas::setArt(Art art, const QString& description)
{
    m_art = std::move(art);
    setAccessibleDescription(description);
    update();
}

QSize Canvas::sizeHint() const
{
    return m_leastSize * theme::zoomOf(this);
}

void Canvas::paintEvent(QPaintEvent* /*event*/)
{
    if (m_art) {
        paintZoomed(this, m_art);
    }
}

QRectF squareIn(const QRectF& box)
{
    const double side = std::min(box.width(), box.height());
    return {box.center() - QPointF(side, side) / 2, QSizeF(side, side)};
}

} // namespace snooker
