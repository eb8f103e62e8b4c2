#pragma once

#include "ui/hud/hud_widget.h"
#include "ui/table/aim.h"

namespace snooker {

/// Shows the power in segments, and sets it, to any value, by click, drag or wheel.
class PowerBar : public HudWidget {
    Q_OBJECT

public:
    static constexpr int designHeight = 40;

    explicit PowerBar(Aim& aim);

protected:
    void draw(QPainter& painter, const QRectF& box) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    Aim& m_aim;
    std::optional<double> m_power;
};

} // namespace snooker
