#include "ui/hud/timeline_bar.h"

#include "ui/hud/figure.h"
#include "ui/render/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace snooker {

TimelineBar::TimelineBar() : QSlider(Qt::Horizontal)
{
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
}

void TimelineBar::setMarks(std::vector<Mark> marks)
{
    m_marks = std::move(marks);
    QStringList spoken;
    for (const Mark& mark : m_marks) {
        if (mark.kind != Mark::Kind::Highlight) {
            spoken << mark.tip;
        }
    }
    setAccessibleDescription(spoken.join('\n'));
    m_track = {};
    update();
}

void TimelineBar::setHighlightsOnly(bool only)
{
    m_highlightsOnly = only;
    m_track = {};
    update();
}

QRectF TimelineBar::track() const
{
    return {3, 7, width() / scale() - 6, 16};
}

double TimelineBar::placeOf(int value) const
{
    return track().left() + track().width() * value / std::max(1, maximum());
}

QRectF TimelineBar::boxOf(const Mark& mark) const
{
    const double left = placeOf(mark.from);
    return {left, track().top(), std::max(3.0, placeOf(mark.to) - left - 1), track().height()};
}

QString TimelineBar::tipAt(double place) const
{
    QStringList tips;
    for (const Mark& mark : m_marks) {
        if (const QRectF box = boxOf(mark); place >= box.left() - 1 && place <= box.right() + 1) {
            tips << mark.tip.toHtmlEscaped();
        }
    }
    return tips.isEmpty() ? QString() : "<p style='white-space: pre'>" + tips.join("<br>");
}

void TimelineBar::drawTrack()
{
    m_track = QImage(size() * devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
    m_track.setDevicePixelRatio(devicePixelRatio());
    m_track.fill(Qt::transparent);
    QPainter painter(&m_track);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale(), scale());
    theme::drawPanel(painter, track(), theme::raised, 3);
    for (const Mark& mark : m_marks) {
        drawMark(painter, mark);
    }
    drawLabels(painter, theme::background);
    if (m_highlightsOnly) {
        QPainterPath passedOver;
        passedOver.addRect(track());
        for (const Mark& mark : m_marks) {
            if (mark.kind == Mark::Kind::Highlight) {
                // It is filled odd and even, so this makes a hole. Neighbours meet, lest a label be cut.
                passedOver.addRect({QPointF(placeOf(mark.from), track().top()),
                                    QPointF(placeOf(mark.to), track().bottom())});
            }
        }
        painter.fillPath(passedOver, theme::withAlpha(theme::background, 0.72));
        painter.setClipPath(passedOver);
        drawLabels(painter, theme::text);
        painter.setClipping(false);
    }
    drawFlags(painter);
}

void TimelineBar::drawMark(QPainter& painter, const Mark& mark) const
{
    const QRectF box = boxOf(mark);
    if (mark.kind == Mark::Kind::Highlight) {
        theme::drawPanel(painter, {box.left(), box.bottom() + 2, box.width(), 3}, theme::text, 1.5);
        return;
    }
    const bool foul = mark.kind == Mark::Kind::Foul;
    const QColor seat = mark.kind == Mark::Kind::FirstPlayersBreak ? theme::gold : theme::sky;
    theme::drawPanel(painter, box, foul ? alarmRed : seat, 2);
}

void TimelineBar::drawLabels(QPainter& painter, const QColor& ink) const
{
    const QFont font = theme::font(11, QFont::Bold);
    for (const Mark& mark : m_marks) {
        const QRectF box = boxOf(mark);
        for (const QString& label : {mark.label, mark.label.section(' ', -1)}) {
            if (QFontMetricsF(font).horizontalAdvance(label) + 2 < box.width()) {
                theme::drawText(painter, box, Qt::AlignHCenter, label, font, ink);
                break;
            }
        }
    }
}

/// For those who cannot tell the colours apart. The outline shows a flag that is wider than its foul.
void TimelineBar::drawFlags(QPainter& painter) const
{
    const QPolygonF flag({{-5, -11}, {8, -5.5}, {-2.5, -0.5}, {-2.5, 7}, {-5, 7}});
    painter.setPen(QPen(theme::background, 0.8));
    painter.setBrush(Qt::white);
    for (const Mark& mark : m_marks) {
        if (mark.kind == Mark::Kind::Foul) {
            painter.drawPolygon(flag.translated(boxOf(mark).center()));
        }
    }
}

bool TimelineBar::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QSlider::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), tipAt(help->x() / scale()), this);
    return true;
}

void TimelineBar::paintEvent(QPaintEvent* /*event*/)
{
    if (m_track.size() != size() * devicePixelRatio()) {
        drawTrack();
    }
    QPainter painter(this);
    painter.drawImage(0, 0, m_track);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale(), scale());
    const QRectF head(placeOf(value()) - 3, 1, 6, track().height() + 12);
    theme::drawPanel(painter, head, theme::background, 3);
    theme::drawPanel(painter, head.adjusted(1, 1, -1, -1), hasFocus() ? theme::gold : QColor(Qt::white), 2);
}

/// The value changes at every frame of a replay, but the head seldom moves by a pixel.
void TimelineBar::sliderChange(SliderChange change)
{
    const int pixel = qRound(placeOf(value()) * scale());
    if (std::exchange(m_headPixel, pixel) != pixel || change != SliderValueChange) {
        update();
    }
}

void TimelineBar::mousePressEvent(QMouseEvent* event)
{
    setSliderDown(event->button() == Qt::LeftButton);
    mouseMoveEvent(event);
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event)
{
    if (isSliderDown()) {
        const double share = (event->position().x() / scale() - track().left()) / track().width();
        setValue(qRound(std::clamp(share, 0.0, 1.0) * maximum()));
    }
}

void TimelineBar::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    setSliderDown(false);
}

} // namespace snooker
