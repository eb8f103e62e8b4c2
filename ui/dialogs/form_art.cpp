#include "ui/dialogs/form_art.h"

#include "ui/dialogs/emblems.h"
#include "ui/kit/words.h"
#include "ui/render/theme.h"

#include <QPainter>

#include <utility>

namespace snooker {
namespace {

struct RivalCard {
    QString name;
    Portrait portrait;
    Tally matches;
};

/// Returns the room under the heading.
QRectF paintFormPanel(QPainter& painter, const QRectF& box, const QString& heading)
{
    theme::drawPanel(painter, box, theme::panel, 10);
    theme::drawText(painter, {box.left() + 12, box.top() + 5, box.width() - 24, 20}, Qt::AlignLeft, heading,
                    theme::font(12, QFont::DemiBold), theme::muted);
    return box.adjusted(12, 30, -12, -10);
}

void paintRatingGraph(QPainter& painter, const QRectF& room, const std::vector<double>& ratings)
{
    constexpr double step = 20; // The ends of the axis are multiples of this.
    const auto [lowest, highest] = std::ranges::minmax(ratings);
    const double bottom = step * std::ceil(lowest / step - 1);
    const double top = step * std::floor(highest / step + 1);
    const QRectF plot = room.adjusted(36, 2, -5, -2);
    const auto heightOf = [&](double rating) {
        return plot.bottom() - plot.height() * (rating - bottom) / (top - bottom);
    };
    for (const double rating : {bottom, top}) {
        painter.fillRect(QRectF(plot.left(), heightOf(rating), plot.width(), 1), theme::raised);
        theme::drawText(painter, {room.left(), heightOf(rating) - 8, 34, 16}, Qt::AlignLeft,
                        QString::number(rating), theme::font(11), theme::muted);
    }

    QPolygonF line;
    const double pitch = plot.width() / std::max<double>(1, static_cast<double>(ratings.size() - 1));
    for (const double rating : ratings) {
        line << QPointF(plot.left() + pitch * static_cast<double>(line.size()), heightOf(rating));
    }
    QLinearGradient glow(plot.topLeft(), plot.bottomLeft());
    glow.setStops({{0, theme::withAlpha(theme::gold, 0.4)}, {1, theme::withAlpha(theme::gold, 0)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawPolygon(QPolygonF(line) << QPointF(line.back().x(), plot.bottom()) << plot.bottomLeft());
    painter.setPen(QPen(theme::gold, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.setBrush(theme::gold);
    painter.drawEllipse(line.back(), 3, 3);
}

void paintRival(QPainter& painter, const QRectF& cell, const RivalCard& rival)
{
    constexpr double side = 40;
    const QRectF head(cell.left(), cell.center().y() - side / 2 - 6, side, side);
    const QRectF words(head.right() + 8, head.top(), cell.width() - side - 8, side / 2);
    portraitArt(rival.portrait, theme::raised)(painter, head);
    theme::drawText(painter, words, Qt::AlignLeft, rival.name, theme::font(12), theme::muted);
    theme::drawText(painter, words.translated(0, side / 2), Qt::AlignLeft, Words::record(rival.matches),
                    theme::font(17, QFont::Bold), theme::text);
    QRectF bar(cell.left(), head.bottom() + 7, cell.width(), 5);
    theme::drawPanel(painter, bar, theme::bad, 2.5);
    bar.setWidth(bar.width() * rival.matches.rate().value_or(0));
    theme::drawPanel(painter, bar, theme::good, 2.5);
}

void paintLevel(QPainter& painter, const QRectF& cell, Level level, const Tally& matches)
{
    const bool beaten = matches.made > 0;
    const QRectF head = squareIn(cell.adjusted(0, 0, 0, -44));
    const QRectF name(cell.left(), head.bottom() + 4, cell.width(), 18);
    painter.setOpacity(matches.tried > 0 ? 1 : 0.45);
    portraitArt(level, beaten ? theme::gold : theme::raised)(painter, head);
    painter.setOpacity(1);
    if (beaten) {
        paintStar(painter, {head.topLeft() + QPointF(0.68, 0.62) * head.width(), head.size() * 0.4});
    }
    theme::drawText(painter, name, Qt::AlignHCenter, Words::of(level), theme::font(12), theme::muted);
    theme::drawText(painter, name.translated(0, 20), Qt::AlignHCenter, Words::record(matches),
                    theme::font(17, QFont::Bold), beaten ? theme::gold : theme::text);
}

RivalCard cardOf(const Rivalry& rivalry)
{
    if (const auto* hero = std::get_if<Hero>(&rivalry.opponent)) {
        return {Words::name(hero->name), hero->picture, rivalry.matches};
    }
    const Level level = std::get<Level>(rivalry.opponent);
    return {Words::of(level), level, rivalry.matches};
}

} // namespace

void FormArt::showRatings(Canvas& canvas, const Standing& standing)
{
    constexpr std::size_t mostPoints = 100;
    const std::span latest = std::span(standing.ratings).last(std::min(standing.ratings.size(), mostPoints));
    const QString heading = tr("%1’s rating").arg(Words::person(standing.hero.name));
    canvas.setArt(
        [heading, ratings = std::vector(latest.begin(), latest.end())](QPainter& painter, const QRectF& box) {
            paintRatingGraph(painter, paintFormPanel(painter, box, heading), ratings);
        },
        tr("%1: from %2 to %3")
            .arg(heading, QString::number(qRound(latest.front())), QString::number(qRound(latest.back()))));
}

void FormArt::showRivals(Canvas& canvas, const Standing& standing)
{
    const QString heading = tr("Head to head: won–lost");
    std::vector<RivalCard> rivals;
    QStringList spoken{heading};
    for (const Rivalry& rivalry : standing.rivals) {
        rivals.push_back(cardOf(rivalry));
        spoken << rivals.back().name + ' ' + Words::record(rivalry.matches);
    }
    const auto art = [=](QPainter& painter, const QRectF& box) {
        constexpr QSizeF least(122, 56);
        constexpr double gap = 14;
        const QRectF room = paintFormPanel(painter, box, heading);
        const int columns = std::max(1, static_cast<int>((room.width() + gap) / (least.width() + gap)));
        const int rows = std::max(1, static_cast<int>(room.height() / least.height()));
        const QSizeF pitch((room.width() + gap) / columns, room.height() / rows);
        for (int i = 0; i < std::min<qsizetype>(std::ssize(rivals), qsizetype{rows} * columns); ++i) {
            const auto [row, column] = std::div(i, columns);
            const QPointF corner = room.topLeft() + QPointF(column * pitch.width(), row * pitch.height());
            paintRival(painter, {corner, pitch - QSizeF(gap, 0)}, rivals[i]);
        }
    };
    canvas.setArt(art, spoken.join(", "));
}

void FormArt::showLevels(Canvas& canvas, const Standing& standing)
{
    const auto beaten =
        std::ranges::count_if(standing.againstLevel, [](const Tally& matches) { return matches.made > 0; });
    const QString heading = tr("%1 has beaten %2 of the %3 computers")
                                .arg(Words::person(standing.hero.name), QString::number(beaten),
                                     QString::number(standing.againstLevel.size()));
    const auto art = [heading, tallies = standing.againstLevel](QPainter& painter, const QRectF& box) {
        QRectF cell = paintFormPanel(painter, box, heading);
        cell.setWidth(cell.width() / static_cast<double>(tallies.size()));
        for (const Level level : allOf<Level>()) {
            paintLevel(painter, cell, level, tallies[std::to_underlying(level)]);
            cell.translate(cell.width(), 0);
        }
    };
    canvas.setArt(art, heading);
}

} // namespace snooker
