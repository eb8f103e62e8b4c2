#include "ui/hud/power_bar.h"

#include "ui/kit/language.h"
#include "ui/kit/words.h"
#include "ui/render/theme.h"

#include <QMouseEvent>

namespace snooker {

PowerBar::PowerBar(Aim& aim) : HudWidget(designHeight), m_aim(aim)
{
    setCursor(Qt::PointingHandCursor);
    translated(this, [this] { setAccessibleName(tr("Power")); });
    connect(&aim, &Aim::changed, this, [this] {
        const std::optional<double> power = m_aim.cueingPower();
        if (std::exchange(m_power, power) != power) {
            setAccessibleDescription(power ? Words::percent(*power) : QString());
            update();
        }
    });
}

void PowerBar::draw(QPainter& painter, const QRectF& box) const
{
    constexpr int segments = 20;
    constexpr double captionHeight = 16;
    const double power = m_power.value_or(0);
    const QRectF caption(0, 0, box.width(), captionHeight - 2);
    theme::drawText(painter, caption, Qt::AlignLeft, tr("POWER"), theme::font(11), theme::muted);
    if (m_power) {
        theme::drawText(painter, caption, Qt::AlignRight, QString::number(power * 100, 'f', 1) + '%',
                        theme::font(12), theme::text);
    }

    const double pitch = box.width() / segments;
    for (int i = 0; i < segments; ++i) {
        const QRectF segment(i * pitch, captionHeight, pitch - 3, box.height() - captionHeight - 2);
        theme::drawPanel(painter, segment, theme::panel, 3);
        const double filled = std::clamp(power * segments - i, 0.0, 1.0);
        if (filled > 0) {
            const QColor colour =
                QColor::fromHsvF(0.38F * (1 - static_cast<float>(i) / (segments - 1)), 0.72F, 0.86F);
            theme::drawPanel(painter, {segment.topLeft(), QSizeF(segment.width() * filled, segment.height())},
                             colour, 3);
        }
    }
}

void PowerBar::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void PowerBar::mouseMoveEvent(QMouseEvent* event)
{
    if (m_aim.hasCue() && event->buttons().testFlag(Qt::LeftButton)) {
        m_aim.setPower(event->position().x() / width());
    }
}

void PowerBar::wheelEvent(QWheelEvent* event)
{
    constexpr double powerPerUnit = 0.005 / 120; // A notch is 120 units.
    if (m_aim.hasCue()) {
        m_aim.setPower(m_aim.power() + event->angleDelta().y() * powerPerUnit);
    }
}

} // namespace snooker
