#include "ui/arcade/snake/snake_painter.h"

#include "ui/table/ball_painter.h"

namespace snooker::arcade {
namespace {

// In cells.
constexpr double girth = 0.29;
constexpr double tailLength = 1.7;

constexpr QColor coral(0xe8, 0x3a, 0x2e);
constexpr QColor cream(0xff, 0xdc, 0x78);
constexpr QColor ink(0x2a, 0x24, 0x30);

/// A coral snake's bands, one set to each segment.
QColor bandAt(double behind)
{
    const double within = std::fmod(behind + 0.01, 1.0);
    if (within < 0.6) {
        return coral;
    }
    return within < 0.8 ? cream : ink;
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
        behind += taper < 0.5 ? 0.05 : 0.2;
    }
    std::ranges::sort(m_slices, {}, [&](const Slice& slice) { return scene.remoteness(slice.centre.xy()); });
}

void SnakePainter::paintShadow() const
{
    // They overlap into one soft shadow, whose edge is too faint to need antialiasing.
    m_scene.painter().setRenderHint(QPainter::Antialiasing, false);
    for (const Slice& slice : m_slices) {
        m_scene.fillDisc(withZ(slice.centre.xy() + Vec2{0.05, 0.05}, 0), 1.3 * slice.radius, {0, 0, 0, 24});
    }
    m_scene.painter().setRenderHint(QPainter::Antialiasing);
}

void SnakePainter::paintBeyond(double remoteness)
{
    while (!m_slices.empty() && m_scene.remoteness(m_slices.back().centre.xy()) >= remoteness) {
        m_slices.back().behind == 0 ? paintHead(m_slices.back()) : paintBody(m_slices.back());
        m_slices.pop_back();
    }
}

/// A disc shaded only across the body, so that it runs into its neighbours as one tube.
void SnakePainter::paintBody(const Slice& slice) const
{
    const QPointF centre = m_scene.pixelOf(slice.centre);
    const QPointF along = m_scene.pixelOf(slice.centre + withZ(slice.forward, 0) * 0.1) - centre;
    const Vec2 across = leftOf(unit(Vec2{along.x(), along.y()}));
    const double radius = slice.radius * m_scene.camera().scaleAt(slice.centre);
    const QPointF reach = QPointF(across.x, across.y) * radius;
    const QPointF ridge = centre + reach * dot(across, {-0.2, -0.35});

    const QColor colour = bandAt(slice.behind);
    QLinearGradient shading(ridge, ridge + reach * 1.35);
    shading.setSpread(QGradient::ReflectSpread);
    shading.setStops({{0, mixed(colour, Qt::white, 0.42)},
                      {0.17, colour},
                      {0.5, mixed(colour, Qt::black, 0.2)},
                      {1, mixed(colour, Qt::black, 0.7)}});
    m_scene.painter().setPen(Qt::NoPen);
    m_scene.painter().setBrush(shading);
    m_scene.painter().drawEllipse(centre, radius, radius);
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
    m_scene.fill(fork, head.centre.z, QColor(0xff, 0x9c, 0xb4));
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
