#include "ui/kit/pictures.h"

#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>

namespace snooker {
namespace {

constexpr QRgb ink = 0x22262e;
constexpr QRgb cream = 0xfff7ea;
constexpr QRgb blush = 0xf5a3ad;
constexpr QRgb amber = 0xf7a632;

/// Draws the right half of a face and mirrors it. The picture is a disc of radius 50 round the origin.
class Face {
public:
    explicit Face(QPainter& painter) : m_painter(painter) {}

    void backdrop(QRgb colour) const { m_painter.fillRect(QRectF(-50, -50, 100, 100), colour); }
    void oval(QRgb colour, QPointF centre, double halfWidth, double halfHeight, double tilt = 0) const
    {
        QPainterPath shape;
        shape.addEllipse(QPointF(), halfWidth, halfHeight);
        fill(colour, QTransform().translate(centre.x(), centre.y()).rotate(tilt).map(shape));
    }
    void disc(QRgb colour, QPointF centre, double radius) const { oval(colour, centre, radius, radius); }
    void polygon(QRgb colour, std::initializer_list<QPointF> corners) const
    {
        QPainterPath shape;
        shape.addPolygon(QPolygonF(corners));
        shape.closeSubpath();
        fill(colour, shape);
        stroke(colour, shape, 4); // Rounds the corners.
    }
    void curve(QRgb colour, QPointF from, QPointF control, QPointF to, double width = 2) const
    {
        QPainterPath shape(from);
        shape.quadTo(control, to);
        stroke(colour, shape, width);
    }
    void eyes(QPointF centre, double radius = 4) const
    {
        disc(ink, centre, radius);
        disc(0xffffff, centre + QPointF(0.25, -0.35) * radius, 0.33 * radius);
    }
    /// Across the middle.
    void plate(QRgb colour, double top, double halfWidth, double height, double radius) const
    {
        QPainterPath shape;
        shape.addRoundedRect(-halfWidth, top, 2 * halfWidth, height, radius, radius);
        m_painter.fillPath(shape, QColor(colour));
    }
    /// A nose with a smile under it.
    void muzzle(double y, QRgb nose = ink) const
    {
        curve(ink, {0, y + 3}, {3, y + 11}, {8, y + 6}, 1.8);
        oval(nose, {0, y}, 5, 3.6);
    }

private:
    static QPainterPath mirrored(const QPainterPath& shape)
    {
        return QTransform::fromScale(-1, 1).map(shape);
    }
    void fill(QRgb colour, const QPainterPath& shape) const
    {
        m_painter.fillPath(shape, QColor(colour));
        m_painter.fillPath(mirrored(shape), QColor(colour));
    }
    void stroke(QRgb colour, const QPainterPath& shape, double width) const
    {
        const QPen pen(QColor(colour), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        m_painter.strokePath(shape, pen);
        m_painter.strokePath(mirrored(shape), pen);
    }

    QPainter& m_painter;
};

void drawFox(const Face& face)
{
    constexpr QRgb fur = 0xee7f35;
    face.backdrop(0x2f6f73);
    face.polygon(fur, {{8, -16}, {28, -34}, {31, -2}});
    face.polygon(0x6b3419, {{18, -15}, {25, -23}, {26, -10}});
    face.oval(fur, {0, 4}, 33, 25);
    face.polygon(cream, {{0, 33}, {36, 10}, {22, 7}, {7, 14}});
    face.polygon(fur, {{0, 0}, {10, 4}, {0, 25}});
    face.eyes({14, 1});
    face.oval(ink, {0, 27}, 5.5, 4.5);
}

void drawPanda(const Face& face)
{
    face.backdrop(0x6fae5c);
    face.disc(ink, {24, -21}, 11);
    face.oval(cream, {0, 6}, 34, 30);
    face.oval(ink, {14, 3}, 8, 11, -25);
    face.disc(cream, {13, 1}, 3.8);
    face.eyes({13, 1}, 2.4);
    face.muzzle(17);
}

void drawCat(const Face& face)
{
    constexpr QRgb fur = 0xb4bcc9;
    face.backdrop(0x7a55a8);
    face.polygon(fur, {{8, -17}, {27, -32}, {29, -2}});
    face.polygon(blush, {{18, -15}, {24, -21}, {25, -11}});
    face.oval(fur, {0, 8}, 33, 27);
    face.oval(0xd9e86b, {13, 3}, 6.5, 6);
    face.oval(ink, {13, 3}, 2.3, 5.2);
    face.muzzle(15, 0xe9748a);
    face.curve(cream, {17, 16}, {28, 13}, {41, 13}, 1.5);
    face.curve(cream, {17, 20}, {28, 21}, {39, 25}, 1.5);
}

void drawOwl(const Face& face)
{
    constexpr QRgb feathers = 0x9a6a43;
    face.backdrop(0x2c4478);
    face.polygon(feathers, {{6, -20}, {29, -31}, {28, -6}});
    face.oval(feathers, {0, 14}, 33, 38);
    face.oval(0xd9b58a, {0, 44}, 20, 20);
    face.disc(cream, {13.5, 0}, 14.5);
    face.disc(amber, {13, 0}, 8.5);
    face.eyes({13, 0}, 5.5);
    face.polygon(amber, {{0, 10}, {3.5, 11}, {0, 20}});
}

void drawFrog(const Face& face)
{
    constexpr QRgb skin = 0x74c454;
    face.backdrop(0x2f7fb5);
    face.disc(skin, {18, -15}, 14);
    face.oval(skin, {0, 11}, 37, 25);
    face.disc(cream, {18, -15}, 9.5);
    face.eyes({17, -14}, 5);
    face.oval(blush, {27, 10}, 5, 3.5);
    face.curve(ink, {0, 23}, {13, 23}, {21, 14}, 2.4);
    face.disc(ink, {4, 4}, 1.3);
}

void drawBear(const Face& face)
{
    constexpr QRgb fur = 0x9b653b;
    constexpr QRgb pale = 0xe6c79c;
    face.backdrop(0xe3bd60);
    face.disc(fur, {24, -20}, 11.5);
    face.disc(pale, {24, -20}, 6);
    face.oval(fur, {0, 6}, 33, 30);
    face.oval(pale, {0, 18}, 15, 13);
    face.eyes({14, -1});
    face.muzzle(14);
}

void drawRabbit(const Face& face)
{
    face.backdrop(0xd4698c);
    face.oval(cream, {13, -22}, 8.5, 22, 10);
    face.oval(blush, {13.5, -23}, 3.8, 15, 10);
    face.oval(cream, {0, 16}, 28, 25);
    face.oval(0xfbd3d3, {19, 22}, 5, 3.5);
    face.eyes({11, 11}, 3.6);
    face.muzzle(20, 0xe9748a);
}

void drawPenguin(const Face& face)
{
    face.backdrop(0x8fd0ea);
    face.oval(0x2b3547, {0, 14}, 34, 44);
    face.oval(cream, {11, 4}, 15, 18);
    face.oval(cream, {0, 32}, 25, 28);
    face.oval(0xfbd3d3, {19, 14}, 4.5, 3);
    face.eyes({11, 2});
    face.polygon(amber, {{0, 11}, {7, 12}, {0, 19}});
}

void drawTiger(const Face& face)
{
    face.backdrop(0x27623f);
    face.disc(amber, {24, -20}, 10.5);
    face.disc(ink, {24, -20}, 5);
    face.oval(amber, {0, 6}, 34, 30);
    face.oval(cream, {7, 21}, 11, 10);
    face.curve(ink, {0, -18}, {5, -18}, {10, -17}, 3);
    face.curve(ink, {0, -11}, {3, -11}, {6, -10.5}, 3);
    face.curve(ink, {24, 5}, {28, 3}, {32, 3}, 3);
    face.curve(ink, {23, 13}, {27, 13}, {31, 15}, 3);
    face.eyes({13, 1});
    face.muzzle(15, 0xb8483a);
}

void drawPig(const Face& face)
{
    constexpr QRgb snout = 0xea8196;
    face.backdrop(0x4f9d94);
    face.polygon(snout, {{11, -19}, {30, -28}, {30, -6}});
    face.oval(0xf9b9c2, {0, 6}, 33, 30);
    face.oval(snout, {0, 14}, 14, 10);
    face.oval(0x9c4357, {5, 14}, 2.3, 3.8);
    face.eyes({15, -2});
}

void drawKoala(const Face& face)
{
    constexpr QRgb fur = 0xa7b0ba;
    face.backdrop(0xc4673f);
    face.disc(fur, {27, -12}, 16);
    face.disc(0xf1dfe0, {28, -11}, 9.5);
    face.oval(fur, {0, 9}, 30, 28);
    face.oval(0x3a404b, {0, 13}, 8, 12);
    face.eyes({16, 5}, 3.5);
    face.curve(ink, {0, 30}, {4, 30}, {7, 28}, 1.8);
}

void drawChick(const Face& face)
{
    constexpr QRgb down = 0xffdd55;
    face.backdrop(0x5b74c9);
    face.oval(down, {0, -28}, 4, 10);
    face.oval(down, {7, -26}, 3.5, 8, 35);
    face.oval(down, {0, 9}, 33, 32);
    face.oval(0xfbb26b, {21, 15}, 5.5, 4);
    face.eyes({13, 3});
    face.polygon(0xee7f35, {{0, 9}, {6, 13}, {0, 18}});
}

/// In a waistcoat. Its eyes narrow as its level rises.
void drawRobot(const Face& face, Level level)
{
    struct Paint {
        QRgb backdrop;
        QRgb shell;
        QRgb light;
    };
    constexpr std::array paints{Paint{0xf2c94c, 0xf4f6f8, 0x8fe9ff}, Paint{0x4cb87a, 0xe3e9ef, 0xa8ffc9},
                                Paint{0x4c8fe0, 0xcfd8e3, 0x9fdcff}, Paint{0xe884b0, 0x8794a6, 0xffc4e1},
                                Paint{0x8f1f27, 0x3a414d, 0xffd76a}};
    const auto rank = static_cast<int>(level);
    const auto [backdrop, shell, light] = paints.at(rank);
    face.backdrop(backdrop);
    face.plate(level >= Level::Club ? ink : shell, 29, 30, 40, 14);
    face.polygon(level >= Level::Club ? cream : shell, {{0, 28}, {11, 29}, {0, 50}});
    face.oval(ink, {30, -1}, 6, 10);
    if (wearsCrown(level)) {
        face.polygon(light, {{0, -43}, {8, -33}, {18, -41}, {16, -25}, {0, -25}});
    } else {
        const QPointF tip(5.0 * rank, -38);
        face.curve(ink, {3.0 * rank, -24}, tip, tip, 3);
        face.disc(0xe0413a, tip, 5.5 - rank / 2.0);
    }
    face.plate(shell, -26, 29, 51, 18 - 2.0 * rank);
    face.plate(0x11151b, -16, 23, 25, 12 - 1.5 * rank);
    face.oval(light, {11, -4}, 5.5 + rank / 2.0, 6.5 - 1.1 * rank, -5.0 * rank);
    face.curve(level == Level::Champion ? light : ink, {0, 18}, {6, 18}, {9, 14.0 + 0.8 * rank});
    if (level >= Level::Club) {
        face.polygon(level == Level::Champion ? light : 0xe0413a, {{0, 33}, {9, 30}, {9, 36}});
    }
}

void draw(const Face& face, Portrait portrait)
{
    constexpr std::array artists{drawFox,    drawPanda,   drawCat,   drawOwl, drawFrog,  drawBear,
                                 drawRabbit, drawPenguin, drawTiger, drawPig, drawKoala, drawChick};
    static_assert(artists.size() == allOf<Picture>().size());
    if (const auto* picture = std::get_if<Picture>(&portrait)) {
        artists[static_cast<std::size_t>(*picture)](face);
    } else {
        drawRobot(face, std::get<Level>(portrait));
    }
}

QPixmap render(Portrait portrait, int pixels)
{
    QImage square(pixels, pixels, QImage::Format_RGB32);
    {
        QPainter painter(&square);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setWindow(-50, -50, 100, 100);
        draw(Face(painter), portrait);
    }
    QPixmap round(square.size());
    round.fill(Qt::transparent);
    QPainter painter(&round);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(square);
    painter.drawEllipse(round.rect());
    return round;
}

QPixmap cachedPortrait(Portrait portrait, int pixels)
{
    const QString name = std::visit([](auto which) -> QString { return nameOf(which); }, portrait);
    const QString key = QString("portrait/%1/%2").arg(name).arg(pixels);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = render(portrait, pixels);
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

} // namespace

Portrait portraitAmong(const People& people, const Player& player)
{
    return player.computer ? Portrait(player.computer->level) : people.of(player).picture;
}

bool wearsCrown(Portrait portrait)
{
    return portrait == Portrait(Level::Champion);
}

QIcon iconOf(Portrait portrait)
{
    return untinted(cachedPortrait(portrait, 128));
}

void paintPortrait(QPainter& painter, const QRectF& square, Portrait portrait)
{
    const QPixmap pixmap =
        cachedPortrait(portrait, std::max(1, qRound(square.width() * painter.deviceTransform().m11())));
    painter.drawPixmap(square, pixmap, pixmap.rect());
}

QIcon untinted(const QPixmap& pixmap)
{
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace snooker
