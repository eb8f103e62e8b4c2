#include "ui/render/cue_painter.h"

#include <QPixmapCache>

#include <utility>

// The cue and its shadow are pictures, laid on flat strips that the camera puts in perspective.

namespace snooker {
namespace {

constexpr double stripRadius =
    0.024; // Leaves a clear margin for smooth edges, and for the shadow to blur into.

double saturate(double value)
{
    return std::clamp(value, 0.0, 1.0);
}

Vec3 rgb(int red, int green, int blue)
{
    return Vec3{1.0 * red, 1.0 * green, 1.0 * blue};
}

/// Across runs from -1 to 1.
Vec3 materialAt(double along, double across, CueColour colour)
{
    constexpr double spliceStart = 0.74; // m from the tip
    constexpr double spliceEnd = 0.98;
    const Vec3 butt = std::array{rgb(31, 82, 189), rgb(176, 30, 40), rgb(16, 122, 98),
                                 rgb(38, 37, 42)}[std::to_underlying(colour)];
    if (along < 0.007) {
        return rgb(79, 134, 184);
    }
    if (along < 0.018 || std::abs(along - 1.1) < 0.005) {
        return rgb(236, 200, 108);
    }
    if (along > cueLength - 0.02) {
        return rgb(24, 22, 22);
    }
    // Ash shows its grain as arrowheads that point to the tip.
    const double ring = std::sin(52 * along + 2.5 * std::sin(9 * along) - 7 * across * across);
    const Vec3 ash = rgb(228, 194, 136) - rgb(44, 52, 50) * (saturate(3 * ring - 2) * saturate(4 * along));
    const double splice =
        (along - spliceStart) / (spliceEnd - spliceStart) - std::abs(std::abs(across) - 0.5) * 2;
    return ash + (butt - ash) * saturate(4 * splice);
}

/// Calls `shade(along, across, pixel)` for each point of a strip; the last two are in radii of the cue there.
template <typename Shade>
QPixmap stripPicture(const QString& name, int height, Shade shade)
{
    const QString key = QString("%1 %2").arg(name).arg(height);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        QImage image(512, height, QImage::Format_ARGB32_Premultiplied);
        const double pixel = 2 * stripRadius / height;
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const double share = (x + 0.5) / image.width();
                const double radius = std::lerp(cueTipRadius, cueButtRadius, share);
                image.setPixel(
                    x, y,
                    shade(share * cueLength, ((y + 0.5) * pixel - stripRadius) / radius, pixel / radius));
            }
        }
        picture = QPixmap::fromImage(image);
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

QPixmap cuePicture(CueColour colour, int height)
{
    return stripPicture("cue " + QString::number(static_cast<int>(colour)), height,
                        [colour](double along, double across, double pixel) {
                            const double cover = saturate((1 - std::abs(across)) / pixel + 0.5);
                            const Vec3 lit = cueShadeAt(along, across, colour);
                            const auto channel = [&](double value) {
                                return qRound(std::clamp(value, 0.0, 255.0) * cover);
                            };
                            return qRgba(channel(lit.x), channel(lit.y), channel(lit.z), channel(255));
                        });
}

QPixmap shadowPicture()
{
    return stripPicture("cue shadow", 16, [](double, double across, double) {
        return qRgba(0, 0, 0, qRound(80 * square(saturate(1 - square(across / 1.45)))));
    });
}

/// A strip as the camera sees it.
struct Strip {
    QPolygonF corners;
    double share = 0; ///< Of its length, from the tip, that is in front of the camera.
};

Strip stripAlong(const Camera& camera, Vec3 tip, Vec3 butt, Vec3 across)
{
    constexpr double nearest = 0.2; // m
    const double spare = camera.depth(tip) - nearest;
    if (spare <= 0) {
        return {};
    }
    Strip strip{.share = spare / std::max(spare, camera.depth(tip) - camera.depth(butt))};
    const Vec3 end = tip + (butt - tip) * strip.share;
    const Vec3 side = across * stripRadius;
    for (const Vec2 corner :
         camera.projectPolygon(std::array{tip - side, end - side, end + side, tip + side})) {
        strip.corners.append(toPoint(corner));
    }
    return strip;
}

struct Strips {
    Strip body;
    Strip shadow;
};

Strips stripsOf(const Camera& camera, const SceneCue& cue, double ballRadius)
{
    const CueAxis axis(cue, ballRadius);
    const Vec3 right = withZ(-leftOf(heading(cue.shot.angle)), 0);
    const auto onCloth = [](Vec3 point) { return withZ(point.xy() + Vec2{0.12, -0.2} * point.z, 0); };

    // The body's strip faces the eye, so the cue looks round from anywhere.
    return {stripAlong(camera, axis.tip, axis.butt(), unit(cross(camera.eye() - axis.tip, axis.back))),
            stripAlong(camera, onCloth(axis.tip), onCloth(axis.butt()), right)};
}

void lay(QPainter& painter, const Strip& strip, const QPixmap& picture)
{
    const QRectF source(0, 0, picture.width() * strip.share, picture.height());
    const QPolygonF corners({source.topLeft(), source.topRight(), source.bottomRight(), source.bottomLeft()});
    if (QTransform transform;
        strip.corners.size() == 4 && QTransform::quadToQuad(corners, strip.corners, transform)) {
        const QTransform before = painter.transform();
        painter.setTransform(transform, true);
        painter.drawPixmap(source, picture, source);
        painter.setTransform(before);
    }
}

} // namespace

CueAxis::CueAxis(const SceneCue& cue, double ballRadius)
{
    const Vec2 forward = heading(cue.shot.angle);
    const Vec2 tilt = heading(std::max(cue.shot.elevation, 3.0)); // No cue is quite level.
    back = withZ(-forward * tilt.x, tilt.y);
    const Vec3 right = withZ(-leftOf(forward), 0);
    const Vec3 offset = right * cue.shot.side + cross(back, right) * cue.shot.top;
    tip = withZ(cue.white, ballRadius) + offset * ballRadius +
          back * (std::sqrt(1 - dot(offset, offset)) * ballRadius + cue.gap);
}

Vec3 cueShadeAt(double along, double across, CueColour colour)
{
    const double facing = std::sqrt(saturate(1 - square(across)));
    const double gleam = 60 * square(saturate(1 - square((across + 0.25) / 0.4)));
    return materialAt(along, across, colour) * (0.5 + 0.5 * facing - 0.08 * across) +
           Vec3{gleam, gleam, gleam};
}

void paintCue(const WorldPainter& world, const SceneCue& cue, double ballRadius)
{
    const auto [body, shadow] = stripsOf(world.camera(), cue, ballRadius);
    QPainter& painter = world.painter();
    const double pixels =
        QLineF(body.corners.value(0), body.corners.value(3)).length() * painter.device()->devicePixelRatio();
    painter.save();
    painter.setOpacity(cue.opacity);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    lay(painter, shadow, shadowPicture());
    lay(painter, body, cuePicture(cue.colour, 8 * std::clamp(qRound(pixels / 7), 1, 10)));
    painter.restore();
}

QRectF boundsOf(const Camera& camera, const SceneCue& cue, double ballRadius)
{
    const auto [body, shadow] = stripsOf(camera, cue, ballRadius);
    return body.corners.boundingRect() | shadow.corners.boundingRect();
}

} // namespace snooker
