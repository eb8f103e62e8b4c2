#include "ui/dialogs/score_chart.h"

#include "core/match/statistics.h"
#include "ui/dialogs/emblems.h"
#include "ui/render/theme.h"

#include <QPainter>

namespace snooker {

ScoreChart::ScoreChart(std::span<const Frame> frames, int players) : Canvas({300, 120}), m_players(players)
{
    std::ranges::transform(frames, std::back_inserter(m_frames), scoresByStroke);
    setArt(std::bind_front(&ScoreChart::paint, this));
    setAccessibleName(tr("Score by stroke"));
}

void ScoreChart::paint(QPainter& painter, const QRectF& box) const
{
    int lowest = 0;
    int highest = 10;
    double strokes = 0;
    for (const auto& frame : m_frames) {
        strokes += static_cast<double>(frame.size());
        for (const std::array<int, 2>& scores : frame) {
            lowest = std::min({lowest, scores[0], scores[1]});
            highest = std::max({highest, scores[0], scores[1]});
        }
    }
    const int step = 5 * ((highest - lowest) / 25 + 1);
    lowest = -((step - 1 - lowest) / step) * step;
    highest = (highest + step - 1) / step * step;

    theme::drawPanel(painter, box, theme::panel, 10);
    const QRectF plot = box.adjusted(38, 14, -14, -28);
    const auto heightOf = [&](int score) {
        return plot.bottom() - plot.height() * (score - lowest) / (highest - lowest);
    };
    for (int score = lowest; score <= highest; score += step) {
        painter.fillRect(QRectF(plot.left(), heightOf(score), plot.width(), 1), theme::raised);
        theme::drawText(painter, {0, heightOf(score) - 8, plot.left() - 7, 16}, Qt::AlignRight,
                        QString::number(score), theme::font(11), theme::muted);
    }
    theme::drawText(painter, {plot.bottomLeft() + QPointF(0, 6), QSizeF(plot.width(), 18)}, Qt::AlignHCenter,
                    accessibleName(), theme::font(11), theme::muted);

    const double pitch = plot.width() / strokes;
    for (int seat = 0; seat < m_players; ++seat) {
        painter.setPen(QPen(colourOfSeat(seat), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (double x = plot.left(); const auto& frame : m_frames) {
            QPolygonF steps;
            for (const std::array<int, 2>& scores : frame) {
                steps << QPointF(x, heightOf(scores[seat])) << QPointF(x + pitch, heightOf(scores[seat]));
                x += pitch;
            }
            painter.drawPolyline(steps);
        }
    }
}

} // namespace snooker
