#include "ui/hud/banner.h"

#include "core/common/dice.h"
#include "core/geometry/vector.h"
#include "ui/hud/figure.h"
#include "ui/render/theme.h"

#include <QPainter>

namespace snooker {
namespace {

constexpr double lifetime = 2.8; // s
constexpr QSizeF designSize(640, 220);

} // namespace

Banner::Banner(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&m_clock, &RefreshClock::ticked, this, [this](double seconds) {
        m_age += seconds;
        m_clock.setRunning(m_age < lifetime);
        setVisible(m_age < lifetime);
        update();
    });
}

void Banner::announce(const QString& headline, const QString& detail, int sparks)
{
    m_headline = headline;
    m_detail = detail;
    m_sparks = sparks;
    m_age = 0;
    setAccessibleName(headline);
    const QSize size = designSize.scaled(QSizeF(parentWidget()->size()) * 0.4, Qt::KeepAspectRatio).toSize();
    setGeometry({{}, size});
    show();
    m_clock.setRunning(true);
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.scale(width() / designSize.width(), width() / designSize.width());
    paintSparks(painter);

    const double presence =
        m_sparks == 0 ? 1 : std::clamp(std::min(m_age / 0.2, (lifetime - m_age) / 0.4), 0.0, 1.0);
    painter.setOpacity(presence);
    const QRectF plate(-230, -62, 460, 124);
    drawPlate(painter, plate, theme::gold, 24);
    drawPlate(painter, plate.adjusted(12, 0, -12, 0), broadcastBlue, 24);
    theme::drawText(painter, plate.adjusted(36, 10, -36, -44), Qt::AlignHCenter, m_headline,
                    theme::font(48, QFont::Bold), theme::gold);
    theme::drawText(painter, plate.adjusted(36, 78, -36, -14), Qt::AlignHCenter, m_detail, theme::font(24),
                    theme::text);
}

void Banner::paintSparks(QPainter& painter) const
{
    constexpr std::array colours{theme::gold, theme::text, theme::bad, theme::sky};
    Dice dice(1);
    painter.setPen(Qt::NoPen);
    for (int spark = 0; spark < m_sparks; ++spark) {
        const Vec2 direction = heading(dice.between(0, 360));
        const double age = std::max(0.0, m_age - dice.between(0, 0.6));
        const double flown = dice.between(0.6, 1) * (1 - std::exp(-3 * age));
        painter.setBrush(
            theme::withAlpha(colours[spark % colours.size()], (1 - age / 2) * std::min(1.0, age * 9)));
        painter.drawEllipse(QPointF(direction.x * 310 * flown, direction.y * 95 * flown + 5 * age * age), 3.5,
                            3.5);
    }
}

} // namespace snooker
