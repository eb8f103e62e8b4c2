#include "ui/arcade/snake/snake_painter.h"

#include "ui/table/ball_painter.h"

namespace snooker::arcade {
namespace {

// In cells.
constexpr double girth = 0.29;
constexpr double sliceSpacing = 0.2;
constexpr double tailLength = 1.7;

constexpr QColor coral(0xe8, 0x3a, 0x2e);
constexpr QColor cream(0xff, 0xdc, 0x78);
constexpr QColor ink(0x2a, 0x24, 0x30);

/// The colours across a tube, from its gleaming ridge to its edge.
using Shading = std::array<QRgb, 64>;

Shading shadingOf(const QColor& colour)
{
    Shading shading{};
    for (std::size_t i = 0; i < shading.size(); ++i) {
        const double out = static_cast<double>(i) / shading.size();
        shading[i] =
            mixed(mixed(colour, Qt::black, 0.75 * out * out), Qt::white, 0.42 * std::exp(-70 * out * out))
                .rgb();
    }
    return shading;
}

/// A coral snake's bands, one set to each segment.
const Shading& bandAt(double behind)
{
    static const std::array bands{shadingOf(coral), shadingOf(coral), shadingOf(coral), shadingOf(cream),
                                  shadingOf(ink)};
    return bands[static_cast<std::size_t>(behind / sliceSpacing + 0.01) % bands.size()];
}

/// A disc shaded only in one direction, so that it runs into its neighbours as one tube. Shading it here,
/// pixel by pixel, is much quicker than filling an ellipse with a gradient.
void paintTubeSlice(QPainter& painter, QPointF centre, double radius, Vec2 across, const Shading& shading)
{
    const QTransform toPixels = painter.deviceTransform();
    const QPointF middle = toPixels.map(centre);
    const double size = radius * toPixels.m11();
    const QRect box = QRectF(middle - QPointF(size, size), QSizeF(2 * size, 2 * size)).toAlignedRect();
    const Vec2 ridge = Vec2{-0.2, -0.35} * size;
    const Vec2 shadesPerPixel = across * (static_cast<double>(shading.size()) / (1.42 * size + 1));

    QImage image(box.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    for (int row = 0; row < box.height(); ++row) {
        const Vec2 first{box.left() + 0.5 - middle.x(), box.top() + row + 0.5 - middle.y()};
        const auto columnsWithin = [&](double reach) {
            const double half = std::sqrt(std::max(0.0, square(reach) - square(first.y)));
            return std::pair{qCeil(-half - first.x), qCeil(half - first.x)};
        };
        const auto [start, end] = columnsWithin(size);
        const auto [solidStart, solidEnd] = columnsWithin(size - 1);
        const double firstShade = dot(first - ridge, shadesPerPixel);
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(row));
        for (int column = start; column < end; ++column) {
            pixels[column] = shading[std::abs(static_cast<int>(firstShade + column * shadesPerPixel.x))];
            if (column < solidStart || column >= solidEnd) {
                const double cover = std::clamp(size - length(first + Vec2{1, 0} * column), 0.0, 1.0);
                pixels[column] =
                    qPremultiply((pixels[column] & RGB_MASK) | qRgba(0, 0, 0, qRound(255 * cover)));
            }
        }
    }
    painter.drawImage(toPixels.inverted().mapRect(QRectF(box)), image);
}

} // namespace

SnakePainter::SnakePainter(const Diorama& scene) : m_scene(scene)
{
    const Snake& snake = scene.game().snake();
    const bool falling = scene.game().phase() != SnakeGame::Phase::Gliding &&
                         scene.game().field()[snake.head()].tile == Tile::Hole;
    double behind = 0;
    while (behind <= snake.span()) {
        const double taper = std::min(1.0, (snake.span() - behind) / tailLength);
        const double radius = girth * (0.2 + 0.8 * std::sin(taper * std::numbers::pi / 2));
        if (const Vec2 place = snake.pointAt(behind); scene.shows(place)) {
            const Vec2 forward =
                unit(snake.pointAt(std::max(0.0, behind - 0.2)) - snake.pointAt(behind + 0.3));
            const double sway = 0.07 * std::min(1.0, behind / 2) * std::sin(2.2 * (place.x + place.y));
            const double droop = falling ? 0.3 * std::max(0.0, 1 - behind) : 0;
            const Vec3 centre = withZ(place + leftOf(forward) * sway, radius - droop);
            if (scene.camera().depth(centre) > 1) {
                m_slices.push_back({centre, forward, radius, behind});
            }
        }
        // The thin end needs its slices closer together to stay smooth.
        behind += taper < 0.4 ? sliceSpacing / 3 : sliceSpacing;
    }
    std::ranges::sort(m_slices, {}, [&](const Slice& slice) { return scene.remoteness(slice.centre.xy()); });
}

void SnakePainter::paintShadow() const
{
    for (const Slice& slice : m_slices) {
        // The discs overlap into one soft shadow.
        if (std::lround(slice.behind / sliceSpacing) % 2 == 0) {
            fillPlainly(m_scene.painter(),
                        m_scene.disc(withZ(slice.centre.xy() + Vec2{0.04, 0.04}, 0), 1.25 * slice.radius),
                        {0, 0, 0, 36});
        }
    }
}

void SnakePainter::paintBeyond(double remoteness)
{
    while (!m_slices.empty() && m_scene.remoteness(m_slices.back().centre.xy()) >= remoteness) {
        m_slices.back().behind == 0 ? paintHead(m_slices.back()) : paintBody(m_slices.back());
        m_slices.pop_back();
    }
}

void SnakePainter::paintBody(const Slice& slice) const
{
    const QPointF centre = m_scene.pixelOf(slice.centre);
    const QPointF along = m_scene.pixelOf(slice.centre + withZ(slice.forward, 0) * 0.1) - centre;
    paintTubeSlice(m_scene.painter(), centre, slice.radius * m_scene.camera().scaleAt(slice.centre),
                   leftOf(unit(Vec2{along.x(), along.y()})), bandAt(slice.behind));
}

void SnakePainter::paintHead(const Slice& slice) const
{
    paintTongue(slice);
    std::array<std::pair<Vec3, double>, 2> parts{
        {{slice.centre + withZ(slice.forward * 0.22, -0.03), 0.26}, {slice.centre + Vec3{0, 0, 0.06}, 0.36}}};
    std::ranges::sort(parts, std::greater(),
                      [&](const auto& part) { return m_scene.camera().depth(part.first); });
    for (const auto& [centre, radius] : parts) {
        paintSphere(centre, radius, coral);
    }
    const double farSide =
        std::copysign(1.0, cross(m_scene.camera().eye().xy() - slice.centre.xy(), slice.forward));
    paintEye(slice, farSide);
    paintEye(slice, -farSide);
}

void SnakePainter::paintTongue(const Slice& head) const
{
    const double out = 0.2 + 0.25 * std::max(0.0, std::cos(5 * m_scene.game().seconds()));
    std::array<Vec2, 7> fork{
        {{0, 0.03}, {0.7, 0.03}, {1, 0.1}, {0.8, 0}, {1, -0.1}, {0.7, -0.03}, {0, -0.03}}};
    for (Vec2& corner : fork) {
        corner = head.centre.xy() + head.forward * (0.4 + corner.x * out) + leftOf(head.forward) * corner.y;
    }
    m_scene.paint(m_scene.project(fork, head.centre.z), {0xff, 0x9c, 0xb4}, head.centre.xy());
}

void SnakePainter::paintEye(const Slice& head, double side) const
{
    const Vec3 eye = head.centre + withZ(head.forward * 0.12 + leftOf(head.forward) * (0.19 * side), 0.3);
    paintSphere(eye, 0.125, colourOf(Ball::White));
    if (m_scene.game().phase() == SnakeGame::Phase::Stunned || m_scene.game().lives() == 0) {
        const QPointF centre = m_scene.pixelOf(eye);
        const double arm = 0.06 * m_scene.camera().scaleAt(eye);
        m_scene.painter().setPen(QPen(ink, arm * 0.6, Qt::SolidLine, Qt::RoundCap));
        for (const QPointF stroke : {QPointF(arm, arm), QPointF(arm, -arm)}) {
            m_scene.painter().drawLine(centre - stroke, centre + stroke);
        }
    } else {
        paintSphere(eye + withZ(head.forward * 0.04, 0.05), 0.07, colourOf(Ball::Black));
    }
}

void SnakePainter::paintSphere(Vec3 centre, double radius, const QColor& colour) const
{
    paintBall(m_scene.painter(), m_scene.pixelOf(centre), radius * m_scene.camera().scaleAt(centre),
              {.colour = colour});
}

} // namespace snooker::arcade
