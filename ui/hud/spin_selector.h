#pragma once

#include "ui/hud/hud_widget.h"
#include "ui/table/aim.h"

namespace snooker {

/// The white as the cue sees it. A click or drag sets where the tip strikes; a right-click centres it.
class SpinSelector : public HudWidget {
    Q_OBJECT

public:
    static constexpr QSize designSize{152, 84};
    static constexpr double wordsWidth = 69;

    /// The name of a spin as it is written beside the ball: a line for each direction.
    static QStringList linesFor(const Shot& shot);
    static QFont wordsFont();

    explicit SpinSelector(Aim& aim);

protected:
    void draw(QPainter& painter, const QRectF& box) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Aim& m_aim;
};

} // namespace snooker
