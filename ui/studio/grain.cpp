#include "ui/studio/grain.h"

#include "core/common/dice.h"

#include <algorithm>

namespace snooker::studio {
namespace {

/// Smooth hills and hollows from -1 to 1, over an image that repeats.
class Noise {
public:
    Noise(QSize image, QSize hills, Dice& dice)
        : m_cell(image.width() / hills.width(), image.height() / hills.height()), m_width(image.width()),
          m_rows(static_cast<std::size_t>(hills.height() + 1) * image.width())
    {
        std::vector<float> heights(hills.width());
        for (int row = 0; row < hills.height(); ++row) {
            std::ranges::generate(heights, [&] { return static_cast<float>(dice.between(-1, 1)); });
            for (int x = 0; x < m_width; ++x) {
                const int hill = x / m_cell.width();
                m_rows[row * m_width + x] =
                    std::lerp(heights[hill], heights[(hill + 1) % hills.width()], share(x, m_cell.width()));
            }
        }
        std::copy_n(m_rows.begin(), m_width, m_rows.end() - m_width);
    }

    void addTo(std::vector<float>& row, int y, float weight) const
    {
        const float* above = &m_rows[static_cast<std::size_t>(y / m_cell.height()) * m_width];
        const float down = share(y, m_cell.height());
        for (int x = 0; x < m_width; ++x) {
            row[x] += weight * (above[x] + (above[x + m_width] - above[x]) * down);
        }
    }

private:
    static float share(int at, int cell) { return static_cast<float>(eased(1.0 * (at % cell) / cell)); }

    QSize m_cell;
    int m_width;
    std::vector<float> m_rows;
};

struct Octave {
    QSize hills;
    float weight = 0;
};

std::shared_ptr<const Texture> sumOf(QSize size, std::initializer_list<Octave> octaves)
{
    Dice dice(1);
    std::vector<Noise> layers;
    for (const Octave& octave : octaves) {
        layers.emplace_back(size, octave.hills, dice);
    }
    QImage image(size, QImage::Format_Grayscale8);
    std::vector<float> row(size.width());
    for (int y = 0; y < size.height(); ++y) {
        std::ranges::fill(row, 0);
        for (auto layer = layers.begin(); const Octave& octave : octaves) {
            layer++->addTo(row, y, octave.weight);
        }
        std::ranges::transform(row, image.scanLine(y), [](float height) {
            return static_cast<uchar>(128 + 127 * std::clamp(height, -1.0F, 1.0F));
        });
    }
    return std::make_shared<const Texture>(image);
}

} // namespace

Grains::Grains()
    : flecks(
          sumOf({256, 256}, {{{128, 256}, 0.55F}, {{64, 128}, 0.3F}, {{32, 64}, 0.18F}, {{16, 16}, 0.08F}})),
      wood(sumOf({256, 256},
                 {{{64, 256}, 0.3F}, {{16, 128}, 0.4F}, {{8, 64}, 0.35F}, {{4, 16}, 0.3F}, {{4, 4}, 0.2F}}))
{
}

} // namespace snooker::studio
