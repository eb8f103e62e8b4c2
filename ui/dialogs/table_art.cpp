#include "ui/dialogs/table_art.h"

#include "core/games/snooker/balls.h"
#include "core/games/snooker/full_size.h"
#include "ui/dialogs/emblems.h"
#include "ui/render/ball_painter.h"
#include "ui/render/scene.h"
#include "ui/render/table_painter.h"
#include "ui/render/theme.h"

#include <QPainter>

namespace snooker {
namespace {

constexpr QColor railWood(0x5a, 0x2c, 0x19);
constexpr QColor pocketDark(0x08, 0x09, 0x0b);

void paintLitCloth(QPainter& painter, const QRectF& box, Cloth cloth, double radius)
{
    QRadialGradient light(box.center(), 0.7 * box.width());
    light.setStops({{0, colourOf(cloth).lighter(108)}, {1, colourOf(cloth).darker(170)}});
    theme::drawPanel(painter, box, light, radius);
}

void paintRestingBall(QPainter& painter, QPointF centre, double radius, Ball ball)
{
    paintBallShadow(painter, centre + QPointF(0.2, 0.3) * radius, Vec2{1.3, 1.3} * radius);
    paintBall(painter, centre, radius, {.colour = colourOf(designOf(ball))});
}

/// The reds, from the apex on the left, as large as a full pack can be in a box.
void paintPack(QPainter& painter, const QRectF& box, const Position& rack)
{
    const BallSet reds = rack.balls() & allReds;
    const double scale = box.height() / (5 * ballDiameter);
    double middle = 0;
    for (const Ball ball : reds) {
        middle += rack[ball].x / reds.size();
    }
    for (const Ball ball : reds) {
        paintRestingBall(painter, box.center() + toPoint(rack[ball] - Vec2{middle, 0}) * scale,
                         ballRadius * scale, ball);
    }
}

} // namespace

Art gameArt(const Game& game, Cloth cloth)
{
    const FrameState rack = game.rack({&game}, 1);
    const bool timed = game.frameSecondsLeft(rack).has_value();
    const Art refereed = game.varies(Variable::MissRule) ? Art(paintCup) : Art();
    return [=, emblem = timed ? Art(paintStopwatch) : refereed](QPainter& painter, const QRectF& box) {
        paintLitCloth(painter, box, cloth, 6);
        const double side = std::min(box.height() - 8, 0.42 * box.width());
        const QRectF middle(box.center() - QPointF(side, side) / 2, QSizeF(side, side));
        paintPack(painter, middle.translated(0.2 * box.width(), 0), rack.balls);
        const QRectF left = middle.translated(-0.22 * box.width(), 0);
        if (emblem) {
            emblem(painter, left);
        } else {
            paintRestingBall(painter, left.center(), side / 10, Ball::White);
        }
    };
}

Art pocketArt(TablePreset table, Cloth cloth)
{
    return [=](QPainter& painter, const QRectF& box) {
        const double ball = std::min(box.height() / 6, box.width() / 11);
        const double mouth = ball * (table == TablePreset::Tournament ? 1.35 : 2);
        const double rail = 1.2 * ball;
        theme::drawPanel(painter, box, railWood, 6);
        paintLitCloth(painter, box.adjusted(0, rail, -rail, 0), cloth, 4);
        const QPointF pocket = box.topRight() + QPointF(-1, 1) * (mouth + 2);
        painter.setBrush(pocketDark);
        painter.drawEllipse(pocket, mouth, mouth);

        const QPointF white(box.left() + 0.2 * box.width(), box.bottom() - 1.6 * ball);
        const QPointF bounce(box.left() + 0.48 * box.width(), box.top() + rail);
        const QPointF mirrored(2 * bounce.x() - white.x(), white.y());
        const bool mirrors = table == TablePreset::Classic;
        painter.setPen(QPen(theme::withAlpha(Qt::white, 0.6), 1.5, Qt::DashLine));
        painter.drawPolyline(mirrors ? QPolygonF({white, bounce, mirrored}) : QPolygonF({white, pocket}));
        paintRestingBall(painter, white, ball, Ball::White);
        paintRestingBall(painter, mirrors ? mirrored : (white + pocket) / 2, ball, firstRed);
    };
}

Art positionArt(const Position& balls, const std::optional<Circle>& zone, Cloth cloth)
{
    return [=](QPainter& painter, const QRectF& box) {
        constexpr double rail = 0.11; // m
        constexpr double enlarged = 2.3;
        const double scale =
            std::min(box.width() / (halfLength + rail), box.height() / (halfWidth + rail)) / 2;
        const auto place = [&](Vec2 point) { return box.center() + QPointF(point.x, -point.y) * scale; };
        const QRectF bed(place({-halfLength, halfWidth}), place({halfLength, -halfWidth}));
        theme::drawPanel(painter, bed + QMarginsF(rail, rail, rail, rail) * scale, railWood, rail * scale);
        paintLitCloth(painter, bed, cloth, 0);
        painter.fillRect(QRectF(place({baulkLine, halfWidth}), QSizeF(0.6, bed.height())),
                         theme::withAlpha(Qt::white, 0.4));
        painter.setBrush(pocketDark);
        for (const Pocket& pocket : equipmentOf(TablePreset::Club).pockets) {
            painter.drawEllipse(place(pocket.mouth), 0.8 * rail * scale, 0.8 * rail * scale);
        }
        if (zone) {
            painter.setBrush(theme::withAlpha(theme::gold, 0.55));
            painter.drawEllipse(place(zone->centre), zone->radius * scale, zone->radius * scale);
        }
        for (const Ball ball : balls.balls()) {
            paintRestingBall(painter, place(balls[ball]), enlarged * ballRadius * scale, ball);
        }
    };
}

} // namespace snooker
