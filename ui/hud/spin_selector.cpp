#include "ui/hud/spin_selector.h"

#include "core/games/snooker/balls.h"
#include "ui/kit/language.h"
#include "ui/kit/words.h"
#include "ui/render/ball_painter.h"
#include "ui/render/theme.h"

#include <QMouseEvent>

namespace snooker {
namespace {

constexpr double radius = 36;
constexpr QPointF centre(radius + 1, SpinSelector::designSize.height() / 2.0);
/// The tip's range is half a radius; it is drawn larger, to be easier to set.
constexpr double pixelsPerOffset = 0.78 * radius / Shot::maxOffset;

/// Whole degrees. Nearly every shot has a slight lift, which is not worth a mention.
double liftToShow(const Shot& shot)
{
    return shot.elevation < 4 ? 0 : std::round(shot.elevation);
}

} // namespace

QStringList SpinSelector::linesFor(const Shot& shot)
{
    return Words::capitalised(Words::spin(shot)).replace(" +", "\n+").split('\n');
}

QFont SpinSelector::wordsFont()
{
    return theme::font(14);
}

SpinSelector::SpinSelector(Aim& aim) : HudWidget(designSize.height()), m_aim(aim)
{
    setCursor(Qt::PointingHandCursor);
    translated(this, [this] { setAccessibleName(tr("Spin")); });
    connect(&aim, &Aim::changed, this, [this, shown = std::optional<Vec3>()]() mutable {
        const std::optional<Shot> shot = m_aim.allowsSpin() ? m_aim.cueing() : std::nullopt;
        const auto spin = shot ? std::optional(Vec3{shot->side, shot->top, liftToShow(*shot)}) : std::nullopt;
        if (std::exchange(shown, spin) != spin) {
            setAccessibleDescription(shot ? Words::spin(*shot) : QString());
            update();
        }
    });
}

void SpinSelector::draw(QPainter& painter, const QRectF& box) const
{
    const bool usable = m_aim.cueing() && m_aim.allowsSpin();
    paintBall(painter, centre, radius,
              {.colour = colourOf(designOf(Ball::White)), .opacity = usable ? 1 : 0.25});
    QRectF line(box.right() - wordsWidth, 10, wordsWidth, 17);
    const auto write = [&](const QString& text, const QFont& font, const QColor& colour) {
        theme::drawText(painter, line, Qt::AlignLeft, text, font, colour);
        line.translate(0, line.height());
    };
    write(tr("SPIN"), theme::font(11), theme::muted);
    if (!usable) {
        return;
    }

    const double reach = Shot::maxOffset * pixelsPerOffset;
    painter.setPen(QPen(theme::withAlpha(Qt::black, 0.2), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, reach, reach);
    painter.drawLine(centre - QPointF(reach, 0), centre + QPointF(reach, 0));
    painter.drawLine(centre - QPointF(0, reach), centre + QPointF(0, reach));
    const Shot shot = *m_aim.cueing();
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x24, 0x6b, 0xd6));
    painter.drawEllipse(centre + QPointF(shot.side, -shot.top) * pixelsPerOffset, 5.5, 5.5);

    for (const QString& words : linesFor(shot)) {
        write(words, wordsFont(), theme::text);
    }
    if (liftToShow(shot) > 0) {
        write(tr("Cue up %1°").arg(liftToShow(shot)), theme::font(11), theme::gold);
    }
}

void SpinSelector::mousePressEvent(QMouseEvent* event)
{
    if (m_aim.hasCue() && event->button() == Qt::RightButton) {
        m_aim.setSpin({});
    }
    mouseMoveEvent(event);
}

void SpinSelector::mouseMoveEvent(QMouseEvent* event)
{
    if (m_aim.hasCue() && event->buttons().testFlag(Qt::LeftButton)) {
        // Each axis snaps to the cross-hair, since a little side by accident spoils a shot.
        const auto snapped = [](double pixels) {
            return std::abs(pixels) < 3 ? 0 : pixels / pixelsPerOffset;
        };
        const QPointF offset = toDesign(event->position()) - centre;
        m_aim.setSpin({snapped(offset.x()), snapped(-offset.y())});
    }
}

} // namespace snooker
