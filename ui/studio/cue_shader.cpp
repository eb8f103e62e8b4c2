#include "ui/studio/pieces.h"

#include <algorithm>
#include <utility>

namespace snooker::studio {
namespace {

/// Along it runs from the tip to the butt, between clear margins, and across from edge to edge.
constexpr double cueMargin = 0.03;

Texture makeCueTexture(CueColour colour)
{
    QImage image(1024, 32, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const double along = ((x + 0.5) / image.width() - cueMargin) / (1 - 2 * cueMargin) * cueLength;
            const Vec3 shade = cueShadeAt(along, (2.0 * y + 1) / image.height() - 1, colour);
            const auto channel = [](double value) { return static_cast<int>(std::min(value, 255.0)); };
            row[x] = qRgb(channel(shade.x), channel(shade.y), channel(shade.z));
        }
    }
    return Texture(image);
}

template <CueColour colour>
const Texture& cueTexture()
{
    static const Texture texture = makeCueTexture(colour);
    return texture;
}

const Texture& cueTexture(CueColour colour)
{
    constexpr std::array textures{cueTexture<CueColour{0}>, cueTexture<CueColour{1}>,
                                  cueTexture<CueColour{2}>, cueTexture<CueColour{3}>};
    return textures[std::to_underlying(colour)]();
}

} // namespace

/// The cue is painted on a strip that faces the eye, so it looks round from anywhere.
void shadeCue(const Backdrop& backdrop, const CueAxis& axis, const SceneCue& cue)
{
    const Camera& camera = backdrop.frustum.camera();
    const Vec3 side = unit(cross(backdrop.eye() - axis.tip, axis.back));
    const Vec3 normal = cross(side, axis.back);
    const Ruler alongCue(backdrop.frustum, axis.tip, normal, axis.back);
    const Ruler acrossCue(backdrop.frustum, axis.tip, normal, side);
    const double pixelPerDepth = 1 / (camera.scaleAt(axis.tip) * camera.depth(axis.tip));
    const auto edge = [&](Vec3 point, double radius) {
        return side * (radius + 1.5 * pixelPerDepth * std::abs(camera.depth(point)));
    };
    const Vec3 atTip = edge(axis.tip, cueTipRadius);
    const Vec3 atButt = edge(axis.butt(), cueButtRadius);
    // Seen from nearly end on, the round of the tip reaches well along the strip.
    const double facing = std::abs(dot(unit(backdrop.eye() - axis.tip), normal));
    const double dome = cueTipRadius * std::sqrt(1 - square(facing)) / std::max(facing, 0.1) + 0.001;
    const Vec3 front = axis.tip - axis.back * dome;

    const Texture& texture = cueTexture(cue.colour);
    const double texelsPerPixel =
        texture.size().y / (2 * cueButtRadius) * pixelPerDepth * camera.depth(axis.tip);
    const Texture::Level& level =
        texture.levelFor(static_cast<float>(std::min(square(texelsPerPixel), 64.0)), 0);
    const auto placeOf = [](Floats share) {
        return std::bit_cast<Uints>(toInts(saturated(share) * 0x1p24F)) << 8;
    };
    const Floats lift = spread(dome);
    backdrop.paintStanding(
        {front - atTip, axis.butt() - atButt, axis.butt() + atButt, front + atTip}, normal,
        [&](int x, int y) {
            const Floats depth = alongCue.depthAt(x, y);
            const Floats along = alongCue.at(x, y, depth);
            const Floats share = saturated(along * spread(1 / cueLength));
            const Floats radius = mix(spread(cueTipRadius), spread(cueButtRadius), share);
            const Floats across = acrossCue.at(x, y, depth) / radius;
            const Floats beyond = positive(-along) / lift;
            const Floats cover = saturated((1 - root(across * across + beyond * beyond)) * radius /
                                               (depth * spread(pixelPerDepth)) +
                                           0.5F);
            // The bands round the cue curve as its end does.
            const Floats curved = along + lift * root(positive(1 - across * across)) * 0.8F - lift * 0.5F;
            const Floats u = spread(cueMargin) + curved * spread((1 - 2 * cueMargin) / cueLength);
            return Canvas::Paint{
                unpacked(level.coloursAt(placeOf(u), placeOf(0.5F + 0.48F * across)).pixels()),
                cover * spread(cue.opacity)};
        });
}

} // namespace snooker::studio
