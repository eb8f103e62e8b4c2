#include "ui/arcade/snake/skin.h"

#include "ui/arcade/snake/diorama.h"

#include <utility>

namespace snooker::arcade {
namespace {

constexpr int texels = 64;

/// A row for each step along one segment, holding its colours from the gleaming ridge to the edge.
using Texture = std::array<QRgb, std::size_t{texels} * texels>;

/// A coral snake's bands: red, cream, black and cream.
Texture makeTexture()
{
    constexpr QColor cream(0xff, 0xdc, 0x78);
    Texture texture{};
    for (int row = 0; row < texels; ++row) {
        const double fromBlack = std::abs(static_cast<double>(row) / texels - 0.7);
        const auto past = [&](double edge) { return std::clamp((fromBlack - edge) * texels / 2, 0.0, 1.0); };
        const QColor band = mixed(mixed(ink, cream, past(0.1)), coral, past(0.2));
        for (int column = 0; column < texels; ++column) {
            const double out = square(static_cast<double>(column) / texels);
            texture[row * texels + column] =
                mixed(mixed(band, Qt::black, 0.75 * out), Qt::white, 0.42 * std::exp(-70 * out)).rgb();
        }
    }
    return texture;
}

/// Finds the colour of the tube at a number of pixels from the disc's centre.
class Shader {
public:
    Shader(const SkinDisc& disc, double size)
        : m_across(leftOf(disc.forward) / size), m_ridge(dot(leftOf(disc.forward), {-0.2, -0.35}))
    {
        // Seen from behind, the tube is foreshortened, and the middle of each band arches toward the head.
        const double texelsPerRadius =
            texels * disc.radius / std::max(0.35, std::sqrt(1 - square(disc.away)));
        m_along = disc.forward * (texelsPerRadius / size);
        m_arch = disc.away * texelsPerRadius;
        m_row = (disc.behind + 4) * texels; // Whole segments are added to keep the row above 0.
    }

    /// Colours a run of pixels, from an offset rightward.
    void shade(std::span<QRgb> pixels, Vec2 offset) const
    {
        const auto firstSide = static_cast<float>(dot(offset, m_across));
        const auto firstRow = static_cast<float>(m_row + m_arch - dot(offset, m_along));
        const auto sideStep = static_cast<float>(m_across.x);
        const auto rowStep = static_cast<float>(m_along.x);
        const auto bend = static_cast<float>(0.7 * m_arch);
        const auto ridge = static_cast<float>(m_ridge);
        // Finding the texels is a loop of its own, which the compiler can vectorise.
        for (int i = 0; std::cmp_less(i, pixels.size()); ++i) {
            const float side = firstSide + sideStep * static_cast<float>(i);
            const auto row =
                static_cast<int>(firstRow - rowStep * static_cast<float>(i) - bend * side * side);
            pixels[i] =
                (row & (texels - 1)) * texels + static_cast<int>(std::abs(side - ridge) * (texels / 1.45F));
        }
        for (QRgb& pixel : pixels) {
            pixel = m_texture[pixel];
        }
    }

private:
    static const Texture& texture()
    {
        static const Texture made = makeTexture();
        return made;
    }

    const Texture& m_texture = texture();
    Vec2 m_across;
    double m_ridge;
    Vec2 m_along;
    double m_arch;
    double m_row;
};

} // namespace

void paintSkin(QPainter& painter, const SkinDisc& disc, const Cover& cover)
{
    const QTransform toPixels = painter.deviceTransform();
    const QPointF middle = toPixels.map(disc.centre);
    const double size = disc.radius * disc.scale * toPixels.m11();
    const QRect box = QRectF(middle - QPointF(size, size), QSizeF(2 * size, 2 * size)).toAlignedRect();
    const QPointF coverMiddle = toPixels.map(cover.centre);
    const Shader shader(disc, size);

    QImage image(box.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    for (int row = 0; row < box.height(); ++row) {
        const Vec2 first{box.left() + 0.5 - middle.x(), box.top() + row + 0.5 - middle.y()};
        const auto columnsWithin = [&](QPointF centre, double reach) {
            const double rise = first.y - (centre.y() - middle.y());
            const double half = std::sqrt(std::max(0.0, square(std::max(0.0, reach)) - square(rise)));
            const double column = centre.x() - middle.x() - first.x;
            return std::pair{qCeil(column - half), qCeil(column + half)};
        };
        const auto [start, end] = columnsWithin(middle, size);
        const auto [solidStart, solidEnd] = columnsWithin(middle, size - 1);
        const auto [hiddenStart, hiddenEnd] = columnsWithin(coverMiddle, cover.radius * toPixels.m11() - 2);
        const std::span pixels(reinterpret_cast<QRgb*>(image.scanLine(row)), box.width());
        for (const auto& [from, to] :
             {std::pair{start, std::min(end, hiddenStart)}, {std::max(start, hiddenEnd), end}}) {
            if (from < to) {
                shader.shade(pixels.subspan(from, to - from), first + Vec2{1.0 * from, 0});
            }
        }
        for (const auto& [from, to] : {std::pair{start, solidStart}, {solidEnd, end}}) {
            for (int column = from; column < to; ++column) {
                const double share = std::clamp(size - length(first + Vec2{1.0 * column, 0}), 0.0, 1.0);
                const int alpha = qRound(qAlpha(pixels[column]) * share);
                pixels[column] = qPremultiply((pixels[column] & RGB_MASK) | qRgba(0, 0, 0, alpha));
            }
        }
    }
    painter.drawImage(toPixels.inverted().mapRect(QRectF(box)), image);
}

} // namespace snooker::arcade
