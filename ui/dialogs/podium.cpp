#include "ui/dialogs/podium.h"

#include "ui/dialogs/emblems.h"
#include "ui/kit/words.h"
#include "ui/render/theme.h"

#include <QPainter>

#include <ranges>

namespace snooker {
namespace {

constexpr double stepNameHeight = 22;

template <typename Entry, typename Deserves, typename Figure>
std::vector<Place> firstPlaces(std::span<const Entry> entries, Deserves deserves, Figure figureOf)
{
    std::vector<Place> places;
    for (const Entry& entry : entries | std::views::take(medalCount) | std::views::take_while(deserves)) {
        places.push_back({entry.hero, figureOf(entry)});
    }
    return places;
}

void paintSpotlight(QPainter& painter, const QRectF& box)
{
    theme::drawPanel(painter, box, theme::background, 10);
    QRadialGradient light(QPointF(box.center().x(), box.top() + 0.35 * box.height()), 0.8 * box.height());
    light.setStops({{0, theme::withAlpha(theme::gold, 0.16)}, {1, theme::withAlpha(theme::gold, 0)}});
    theme::drawPanel(painter, box, light, 10);
}

/// From a lamp above the stage, down to a step.
void paintBeam(QPainter& painter, const QRectF& column, const QRectF& step, const QColor& colour)
{
    QLinearGradient light(column.topLeft(), step.topLeft());
    light.setStops({{0, theme::withAlpha(colour, 0.3)}, {1, theme::withAlpha(colour, 0.04)}});
    const QPointF lamp(column.center().x(), column.top());
    painter.setPen(Qt::NoPen);
    painter.setBrush(light);
    painter.drawPolygon(
        QPolygonF({lamp - QPointF(5, 0), lamp + QPointF(5, 0), step.topRight(), step.topLeft()}));
}

void paintStep(QPainter& painter, const QRectF& step, int rank, const QString& figure)
{
    const QColor metal = metalOf(rank);
    QLinearGradient face(step.topLeft(), step.bottomLeft());
    face.setStops({{0, metal.darker(230)}, {1, metal.darker(620)}});
    painter.fillRect(step, face);
    theme::drawPanel(painter, {step.left() - 1, step.top() - 2, step.width() + 2, 5}, metal, 2);
    const double size = std::clamp(0.42 * step.height(), 15.0, 26.0);
    theme::drawText(painter, step.adjusted(2, 3, -2, 0), Qt::AlignHCenter, figure,
                    theme::font(size, QFont::Bold), metal.lighter(120));
}

void paintVacancy(QPainter& painter, const QRectF& head)
{
    painter.setBrush(theme::withAlpha(theme::background, 0.5));
    painter.setPen(QPen(theme::withAlpha(theme::muted, 0.7), 1.5, Qt::DashLine));
    painter.drawEllipse(head);
    theme::drawText(painter, head, Qt::AlignHCenter, "?", theme::font(0.5 * head.height(), QFont::Bold),
                    theme::muted);
}

/// In a column that reaches from the top of the stage to its floor.
void paintPlace(QPainter& painter, const QRectF& column, int rank, const Place* place)
{
    const double side = std::min(0.76 * column.width(), 0.36 * column.height()) * (rank == 1 ? 1 : 0.86);
    const double spare = std::max(0.0, column.height() - 2.6 * column.width()); // Goes to taller steps.
    const double stepHeight = column.height() * (0.39 - 0.075 * rank) + 0.4 * spare;
    const QRectF step(column.left(), column.bottom() - stepHeight, column.width(), stepHeight);
    const QRectF name(step.left() + 2, step.top() - stepNameHeight - 3, step.width() - 4, stepNameHeight);
    const QRectF head(column.center().x() - side / 2, name.top() - side - 1, side, side);
    paintBeam(painter, column, step, metalOf(rank));
    paintStep(painter, step, rank, place ? QString::number(place->figure) : "–");
    if (!place) {
        paintVacancy(painter, head.translated(0, stepNameHeight / 2));
        return;
    }
    theme::drawText(painter, name, Qt::AlignHCenter, Words::name(place->hero.name),
                    theme::font(13, QFont::DemiBold), theme::text);
    portraitArt(place->hero.picture, metalOf(rank))(painter, head);
    const QSizeF badge = head.size() * 0.44;
    if (rank == 1) {
        paintCrown(painter, {head.topLeft() + QPointF(0.28, -0.33) * side, badge});
    }
    medalArt(rank)(painter, {head.topLeft() + QPointF(0.68, 0.58) * side, badge});
}

} // namespace

bool deservesPodium(const Standing& standing)
{
    return standing.matches.made > 0;
}

std::vector<Place> placesOf(std::span<const Score> scores)
{
    return firstPlaces(
        scores, [](const Score& score) { return score.points > 0; },
        [](const Score& score) { return score.points; });
}

std::vector<Place> placesOf(std::span<const Standing> standings)
{
    return firstPlaces(standings, deservesPodium,
                       [](const Standing& standing) { return qRound(standing.rating); });
}

Art podiumArt(std::vector<Place> places)
{
    return [places = std::move(places)](QPainter& painter, const QRectF& box) {
        paintSpotlight(painter, box);
        const double width = std::min((box.width() - 24) / medalCount, 130.0);
        for (double left = box.center().x() - 1.5 * width; const int rank : {2, 1, 3}) {
            const QRectF column(left + 2, box.top(), width - 4, box.height());
            paintPlace(painter, column, rank, rank <= std::ssize(places) ? &places[rank - 1] : nullptr);
            left += width;
        }
    };
}

} // namespace snooker
