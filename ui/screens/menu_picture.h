#pragma once

#include "core/session/background_task.h"
#include "ui/kit/refresh_clock.h"
#include "ui/kit/settings.h"

#include <QImage>

namespace snooker {

/// The picture behind the main menu. It is made on another thread and fades in, so the menu comes up without
/// it.
class MenuPicture : public QObject {
public:
    MenuPicture(QWidget* widget, const Settings& settings);

    /// Fills the widget with the best that there is, and sends for a better one if need be.
    void paint(QPainter& painter);

private:
    struct Order {
        QSize size;
        double pixelRatio = 1;
        Look look;

        friend bool operator==(const Order&, const Order&) = default;
    };

    void place(const Order& order);

    QWidget* m_widget;
    const Settings& m_settings;
    Order m_ordered;
    QImage m_picture;
    double m_opacity = 0;
    RefreshClock m_clock;
    BackgroundTask m_task;
};

} // namespace snooker
