#include "ui/screens/menu_picture.h"

#include "ui/render/theme.h"
#include "ui/screens/menu_art.h"

#include <QPainter>
#include <QWidget>

#include <malloc.h>

namespace snooker {

MenuPicture::MenuPicture(QWidget* widget, const Settings& settings)
    : m_widget(widget), m_settings(settings), m_clock(widget)
{
    // Otherwise the allocator learns from the first picture to keep large blocks, and holds 11 MiB for good.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 1 << 20);
    connect(&settings, &Settings::changed, widget, qOverload<>(&QWidget::update));
    connect(&m_clock, &RefreshClock::ticked, this, [this](double seconds) {
        constexpr double fadeTime = 0.3; // s
        m_opacity = std::min(1.0, m_opacity + seconds / fadeTime);
        m_clock.setRunning(m_opacity < 1);
        m_widget->update();
    });
}

void MenuPicture::paint(QPainter& painter)
{
    const Order order{m_widget->size(), m_widget->devicePixelRatio(), m_settings.preferences().look()};
    if (order != m_ordered && !m_task.isBusy()) {
        place(order);
    }
    if (m_opacity < 1) {
        painter.fillRect(m_widget->rect(), theme::background);
    }
    painter.setOpacity(m_opacity);
    painter.drawImage(m_widget->rect(), m_picture);
    painter.setOpacity(1);
}

void MenuPicture::place(const Order& order)
{
    m_ordered = order;
    m_task.start(
        [order](const std::stop_token&) {
            QImage picture = renderOpeningPicture(order.size, order.pixelRatio, order.look);
            malloc_trim(0); // The venue has been freed, and the view from above needs none of it.
            return picture;
        },
        [this](const QImage& picture) {
            m_picture = picture;
            m_opacity = m_settings.preferences().reducedMotion ? 1 : m_opacity;
            m_clock.setRunning(m_opacity < 1);
            m_widget->update();
        });
}

} // namespace snooker
