#include "ui/dialogs/emblems.h"

#include "core/geometry/vector.h"
#include "ui/render/scene.h"
#include "ui/render/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace snooker {
namespace {

/// While it lives, a box's square runs from -50 to 50 each way.
class EmblemSpace {
public:
    EmblemSpace(QPainter& painter, const QRectF& box) : m_painter(painter)
    {
        const double scale = squareIn(box).width() / 100;
        painter.save();
        painter.translate(box.center());
        painter.scale(scale, scale);
        painter.setPen(Qt::NoPen);
    }
    ~EmblemSpace() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(EmblemSpace)

private:
    QPainter& m_painter;
};

QBrush polished(const QColor& metal)
{
    QLinearGradient sheen(-40, -40, 40, 40);
    sheen.setStops({{0, metal.lighter(135)}, {0.5, metal}, {1, metal.darker(155)}});
    return sheen;
}

QPen roundPen(const QBrush& brush, double width)
{
    return {brush, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPolygonF starOutline(QPointF centre, double radius)
{
    QPolygonF outline;
    for (int corner = 0; corner < 10; ++corner) {
        outline << centre + toPoint(heading(36.0 * corner - 90)) * radius * (corner % 2 == 0 ? 1 : 0.45);
    }
    return outline;
}

} // namespace

void paintCup(QPainter& painter, const QRectF& box)
{
    const EmblemSpace space(painter, box);
    QPainterPath bowl({-27, -44});
    bowl.cubicTo({-29, 0}, {-16, 10}, {-5, 14});
    bowl.quadTo({-4, 30}, {-16, 34});
    bowl.lineTo(16, 34);
    bowl.quadTo({4, 30}, {5, 14});
    bowl.cubicTo({16, 10}, {29, 0}, {27, -44});
    for (const double side : {-1, 1}) {
        QPainterPath handle({26 * side, -34});
        handle.cubicTo({52 * side, -40}, {44 * side, -6}, {18 * side, 0});
        painter.strokePath(handle, roundPen(theme::gold.darker(125), 6));
    }
    painter.fillPath(bowl, polished(theme::gold));
    theme::drawPanel(painter, {-24, 34, 48, 12}, theme::gold.darker(190), 3);
    painter.drawPolygon(starOutline({0, -19}, 13));
}

void paintCrown(QPainter& painter, const QRectF& box)
{
    const EmblemSpace space(painter, box);
    painter.setBrush(polished(theme::gold));
    painter.drawPolygon(QPolygonF({{-34, 34}, {-42, -16}, {-19, 6}, {0, -28}, {19, 6}, {42, -16}, {34, 34}}));
    for (const QPointF tip : {QPointF(-42, -18), QPointF(0, -30), QPointF(42, -18)}) {
        painter.drawEllipse(tip, 7, 7);
    }
}

void paintStar(QPainter& painter, const QRectF& box)
{
    const EmblemSpace space(painter, box);
    painter.setBrush(polished(theme::gold));
    painter.drawPolygon(starOutline({0, 4}, 48));
}

void paintStopwatch(QPainter& painter, const QRectF& box)
{
    const EmblemSpace space(painter, box);
    const QRectF dial(-36, -28, 72, 72);
    theme::drawPanel(painter, {-11, -48, 22, 11}, theme::text, 3);
    painter.setBrush(theme::text);
    painter.setPen(roundPen(theme::muted, 7));
    painter.drawEllipse(dial);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xd8, 0x3a, 0x34));
    painter.drawPie(dial.adjusted(8, 8, -8, -8), 90 * 16, -110 * 16);
    painter.setPen(roundPen(theme::background, 6));
    painter.drawLine(dial.center(), dial.center() + QPointF(22, 8));
}

void paintWhiteFlag(QPainter& painter, const QRectF& box)
{
    const EmblemSpace space(painter, box);
    QPainterPath cloth({-24, -40});
    cloth.cubicTo({0, -54}, {16, -22}, {44, -34});
    cloth.lineTo(38, 8);
    cloth.cubicTo({10, 20}, {-6, -12}, {-30, 2});
    painter.fillPath(cloth, polished(theme::text));
    painter.setPen(roundPen(QColor(0xc8, 0x9a, 0x5b), 6));
    painter.drawLine(QPointF(-24, -44), QPointF(-36, 46));
}

void paintPlaySign(QPainter& painter, const QRectF& box, const QColor& colour)
{
    const EmblemSpace space(painter, box);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({{-36, -36}, {26, 0}, {-36, 36}}));
}

QColor metalOf(int rank)
{
    constexpr std::array<QColor, medalCount> metals{theme::gold, {0xc3, 0xcc, 0xd8}, {0xcd, 0x88, 0x52}};
    return rank <= medalCount ? metals[rank - 1] : QColor(0x6f, 0x86, 0xa3);
}

Art medalArt(int rank)
{
    return [metal = metalOf(rank)](QPainter& painter, const QRectF& box) {
        const EmblemSpace space(painter, box);
        for (const double side : {-1, 1}) {
            painter.setBrush(QColor(0xd8, 0x3a, 0x34).darker(side < 0 ? 135 : 100));
            painter.drawPolygon(
                QPolygonF({{34 * side, -48}, {10 * side, -48}, {-10 * side, 0}, {12 * side, 0}}));
        }
        painter.setBrush(polished(metal));
        painter.drawEllipse(QPointF(0, 15), 33, 33);
        painter.setBrush(metal.darker(175));
        painter.drawPolygon(starOutline({0, 16}, 21));
    };
}

QColor colourOfSeat(int seat)
{
    return seat == 0 ? theme::gold : theme::sky;
}

Art portraitArt(Portrait portrait, const QColor& ring)
{
    return [=](QPainter& painter, const QRectF& box) {
        const EmblemSpace space(painter, box);
        painter.setBrush(polished(ring));
        painter.drawEllipse(QPointF(), 50, 50);
        paintPortrait(painter, {-46, -46, 92, 92}, portrait);
    };
}

QIcon iconFrom(const Art& art)
{
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    art(painter, pixmap.rect());
    painter.end();
    return untinted(pixmap);
}

} // namespace snooker
