#include "ui/arcade/snake/skin.h"

#include "ui/arcade/snake/diorama.h"

namespace snooker::arcade {
namespace {

constexpr int texels = 64;

/// A row for each step along one segment, holding its colours from the gleaming ridge to the edge.
using Texture = std::array<std::array<QRgb, texels>, texels>;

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
            texture[row][column] =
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

    QRgb at(Vec2 offset) const
    {
        const double side = dot(offset, m_across);
        const auto row =
            static_cast<unsigned>(m_row - dot(offset, m_along) + m_arch * (1 - 0.7 * side * side));
        return m_texture[row % texels][static_cast<int>(std::abs(side - m_ridge) * (texels / 1.45))];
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

void paintSkin(QPainter& painter, const SkinDisc& disc)
{
    const QTransform toPixels = painter.deviceTransform();
    const QPointF middle = toPixels.map(disc.centre);
    const double size = disc.radius * disc.scale * toPixels.m11();
    const QRect box = QRectF(middle - QPointF(size, size), QSizeF(2 * size, 2 * size)).toAlignedRect();
    const Shader shader(disc, size);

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
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(row));
        for (int column = start; column < end; ++column) {
            const Vec2 offset{first.x + column, first.y};
            pixels[column] = shader.at(offset);
            if (column < solidStart || column >= solidEnd) {
                const double cover = std::clamp(size - length(offset), 0.0, 1.0);
                pixels[column] =
                    qPremultiply((pixels[column] & RGB_MASK) | qRgba(0, 0, 0, qRound(255 * cover)));
            }
        }
    }
    painter.drawImage(toPixels.inverted().mapRect(QRectF(box)), image);
}

} // namespace snooker::arcade
