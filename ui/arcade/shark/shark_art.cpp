#include "ui/arcade/shark/shark_art.h"

#include "ui/arcade/shark/shapes.h"

#include <QPainter>

// The shark is drawn facing right with its mouth at the origin, and y down.

namespace snooker::arcade {
namespace {

class SharkArtist {
public:
    SharkArtist(QPainter& painter, const SharkPose& pose) : m_painter(painter), m_pose(pose) {}

    void paint() const
    {
        paintFins();
        paintJaw();
        fill({{30, -9},
              {30, -9},
              {8, -27},
              {-50, -37},
              {-112, -22},
              {-150, -6},
              {-166, -5},
              {-166, 5},
              {-148, 6},
              {-108, 22},
              {-58, 32},
              {-24, 24},
              {-22, 9},
              {-22, 9},
              {8, 5},
              {24, 0}},
             shadedDown(-34, 14, {skin(0x46617a), skin(0x6f8ca4), skin(0x93adc0)}));
        fill({{26, -4},
              {26, -4},
              {-10, -2},
              {-50, 9},
              {-100, 6},
              {-146, 5},
              {-146, 5},
              {-108, 22},
              {-58, 32},
              {-24, 24},
              {-22, 9},
              {-22, 9},
              {8, 5}},
             shadedDown(0, 30, {skin(0xf6f9fb), skin(0xbccedb)}));
        fill({{-46, 12}, {-46, 12}, {-58, 38}, {-88, 54}, {-88, 54}, {-74, 32}, {-72, 14}}, skin(0x55718a));
        paintFace();
    }

private:
    /// Flushes red when the shark is hurt.
    QColor skin(QRgb colour) const
    {
        const auto toward = [&](int from, int to) { return from + qRound((to - from) * m_pose.hurt * 0.75); };
        return {toward(qRed(colour), 255), toward(qGreen(colour), 60), toward(qBlue(colour), 50)};
    }

    /// Bends a shape with the stroke of the tail, more the further back it is.
    void fill(std::initializer_list<QPointF> corners, const QBrush& brush) const
    {
        QPolygonF bent(corners);
        for (QPointF& corner : bent) {
            const double back = std::max(0.0, -corner.x() / Shark::length);
            corner.ry() += 9 * back * back * std::sin(m_pose.beat - 2.5 * back);
        }
        m_painter.fillPath(rounded(bent), brush);
    }

    void paintFins() const
    {
        const QColor fin = skin(0x48647d);
        fill({{-46, -28}, {-62, -56}, {-92, -68}, {-92, -68}, {-86, -44}, {-98, -20}}, fin);
        fill({{-122, -12}, {-138, -26}, {-138, -26}, {-138, -6}}, fin);
        fill({{-108, 14}, {-128, 30}, {-128, 30}, {-126, 8}}, fin);
        fill({{-148, 0},
              {-168, -30},
              {-198, -52},
              {-198, -52},
              {-184, -18},
              {-174, 2},
              {-188, 36},
              {-188, 36},
              {-164, 20}},
             fin);
    }

    void paintJaw() const
    {
        const QPointF hinge(-24, 10);
        const Vec2 way = heading(-6 + 40 * m_pose.gape);
        const QPointF along(way.x, way.y);
        const QPointF down(-way.y, way.x);
        const QPointF chin = hinge + along * 38;
        m_painter.setBrush(QColor(0x70, 0x18, 0x28));
        m_painter.drawPolygon(
            QPolygonF({hinge - QPointF(4, 4), {12, 0}, chin - along * 5 + down * 2, hinge + down * 6}));
        m_painter.setBrush(Qt::white);
        for (int tooth = 0; tooth < 5; ++tooth) {
            const QPointF upper(-14 + 6 * tooth, 7 - 1.2 * tooth);
            const QPointF lower = hinge + along * (11 + 5.5 * tooth) + down;
            m_painter.drawPolygon(
                QPolygonF({upper - QPointF(3, 0), upper + QPointF(0, 7), upper + QPointF(3, -1)}));
            m_painter.drawPolygon(QPolygonF({lower - along * 2.6, lower - down * 6, lower + along * 2.6}));
        }
        fill({hinge, hinge, chin, chin, chin - along * 6 + down * 10, {-30, 27}, {-46, 26}, {-40, 10}},
             skin(0xd9e4ec));
    }

    void paintFace() const
    {
        QPainterPath gills;
        for (const double x : {-34, -41, -48}) {
            gills.moveTo(x + 2, -14);
            gills.quadTo(x - 3, -5, x, 4);
        }
        m_painter.strokePath(gills, QPen(skin(0x3a5268), 1.6, Qt::SolidLine, Qt::RoundCap));
        m_painter.setBrush(Qt::white);
        m_painter.drawEllipse(QPointF(-4, -13), 5, 4.4);
        m_painter.setBrush(QColor(0x10, 0x14, 0x20));
        m_painter.drawEllipse(QPointF(-2.8, -12.8), 3.2, 3.2);
        fill({{-12, -21}, {-12, -21}, {4, -15}, {4, -15}, {-11, -16}}, skin(0x3a5268));
    }

    QPainter& m_painter;
    const SharkPose& m_pose;
};

} // namespace

void SharkPose::follow(const SharkGame& game, double seconds)
{
    const Shark& shark = game.shark();
    const bool tempted = std::ranges::any_of(game.fish(), [&](const Fish& fish) {
        return fish.isPresent() && distance(fish.place, shark.mouth) < 150;
    });
    beat += (4 + std::min(14.0, length(shark.velocity) / 50)) * seconds;
    gape = eased(gape, tempted ? 1.0 : 0.1, 12, seconds);
    hurt = std::max(0.0, hurt - 2 * seconds);
}

void paintShark(QPainter& painter, const Shark& shark, const SharkPose& pose)
{
    constexpr double thinnest = 0.15; // Head on, in the middle of a turn.
    const Vec2 axis = heading(shark.dive);
    const double facing = std::copysign(std::max(thinnest, std::abs(shark.facing)), shark.facing);
    painter.save();
    painter.setTransform({axis.x * facing, axis.y, -axis.y * facing, axis.x, shark.mouth.x, shark.mouth.y},
                         true);
    painter.setPen(Qt::NoPen);
    SharkArtist(painter, pose).paint();
    painter.restore();
}

} // namespace snooker::arcade
