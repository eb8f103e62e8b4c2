#pragma once

#include "ui/kit/refresh_clock.h"

#include <QWidget>

namespace snooker {

/// Marks a big moment for a few seconds, in a corner of its parent, clear of the next shot. Clicks pass
/// through it.
class Banner : public QWidget {
public:
    explicit Banner(QWidget* parent);

    /// With no sparks it just appears and goes.
    void announce(const QString& headline, const QString& detail, int sparks);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintSparks(QPainter& painter) const;

    RefreshClock m_clock{this};
    QString m_headline;
    QString m_detail;
    int m_sparks = 0;
    double m_age = 0; // s
};

} // namespace snooker
