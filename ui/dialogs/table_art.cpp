#include "ui/dialogs/table_art.h"

#include "core/games/snooker/balls.h"
#include "core/games/snooker/full_size.h"
#include "ui/dialogs/emblems.h"
#include "ui/render/ball_painter.h"
#include "ui/render/cue_painter.h"
#include "ui/render/scene.h"
#include "ui/render/table_painter.h"
#include "ui/render/theme.h"

#include <QPainter>
#include <QPainterPath>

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

/// The pocket at the top right of a bed, between cushions that are so deep.
void paintCorner(QPainter& painter, const QRectF& bed, double cushion, double radius, Cloth cloth)
{
    const QPointF corner = bed.topRight();
    const double jaw = 1.45 * radius;
    painter.setBrush(pocketDark);
    painter.setPen(QPen(railWood.darker(170), 0.25 * cushion));
    painter.drawEllipse(corner + QPointF(0.3, -0.3) * cushion, radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(cloth).darker(175));
    painter.drawPolygon(
        QPolygonF({bed.topLeft(), corner - QPointF(jaw + cushion, 0),
                   corner - QPointF(jaw - cushion / 2, cushion), bed.topLeft() - QPointF(0, cushion)}));
    painter.drawPolygon(
        QPolygonF({bed.bottomRight(), corner + QPointF(0, jaw + cushion),
                   corner + QPointF(cushion, jaw - cushion / 2), bed.bottomRight() + QPointF(cushion, 0)}));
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
        const double ball = std::min(box.height() / 8, box.width() / 15);
        const QRectF bed = box.adjusted(0, 2.3 * ball, -2.3 * ball, 0);
        theme::drawPanel(painter, box, railWood, 6);
        paintLitCloth(painter, bed.adjusted(0, -ball, ball, 0), cloth, 4);
        paintCorner(painter, bed, ball, ball * (table == TablePreset::Tournament ? 1.25 : 1.8), cloth);

        const QPointF white(bed.left() + 0.2 * bed.width(), bed.bottom() - 1.7 * ball);
        const QPointF bounce(bed.left() + 0.5 * bed.width(), bed.top());
        const QPointF mirrored(2 * bounce.x() - white.x(), white.y());
        const bool mirrors = table == TablePreset::Classic;
        painter.setPen(QPen(theme::withAlpha(Qt::white, 0.6), 1.5, Qt::DashLine));
        painter.drawPolyline(mirrors ? QPolygonF({white, bounce, mirrored})
                                     : QPolygonF({white, bed.topRight()}));
        paintRestingBall(painter, white, ball, Ball::White);
        paintRestingBall(painter, mirrors ? mirrored : 0.35 * white + 0.65 * bed.topRight(), ball, firstRed);
    };
}

Art cueArt(CueColour colour, Cloth cloth, CuePart part)
{
    constexpr double butt = 0.42; // m
    const double across = part == CuePart::Butt ? butt : cueLength + 0.2;
    const double fromWhite = part == CuePart::Butt ? cueLength + 0.07 - butt / 2 : cueLength / 2;
    return [=](QPainter& painter, const QRectF& box) {
        theme::drawPanel(painter, box, colourOf(cloth).darker(125), 6);
        painter.save();
        painter.setClipRect(box);
        painter.translate(box.topLeft());
        const Camera camera = overheadCamera(box.size(), {-fromWhite, 0}, box.width() / across);
        paintBall(painter, toPoint(*camera.project({})), ballRadius * camera.scaleAt({}),
                  {.colour = colourOf(designOf(Ball::White))});
        paintCue({painter, camera}, {.colour = colour}, ballRadius);
        painter.restore();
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
            QPainterPath target;
            target.addEllipse(place(zone->centre), zone->radius * scale, zone->radius * scale);
            painter.save();
            painter.setClipRect(bed);
            painter.fillPath(target, theme::withAlpha(theme::gold, 0.55));
            painter.restore();
        }
        for (const Ball ball : balls.balls()) {
            paintRestingBall(painter, place(balls[ball]), enlarged * ballRadius * scale, ball);
        }
    };
}

} // namespace snooker
