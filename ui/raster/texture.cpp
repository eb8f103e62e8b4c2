#include "ui/raster/texture.h"

namespace snooker::raster {
namespace {

/// Each byte is the mean of four, whatever the format.
QImage halved(const QImage& image)
{
    QImage half(image.size() / 2, image.format());
    const qsizetype bytes = image.depth() / 8;
    for (int y = 0; y < half.height(); ++y) {
        const uchar* upper = image.constScanLine(2 * y);
        const uchar* lower = image.constScanLine(2 * y + 1);
        uchar* row = half.scanLine(y);
        for (qsizetype start = 0; start < half.width() * bytes; start += bytes) {
            for (qsizetype at = start; at < start + bytes; ++at) {
                const qsizetype left = start + at;
                row[at] = static_cast<uchar>(
                    (upper[left] + upper[left + bytes] + lower[left] + lower[left + bytes] + 2) / 4);
            }
        }
    }
    return half;
}

/// A grey image at twice the size. Unlike Qt's scaling, it blends across the edges where the image repeats.
QImage enlarged(const QImage& image)
{
    QImage twice(image.size() * 2, image.format());
    const int width = image.width();
    std::vector<int> blended(width + 2);
    for (int y = 0; y < twice.height(); ++y) {
        const uchar* near = image.constScanLine(y / 2);
        const uchar* far = image.constScanLine((y / 2 + (y % 2 == 0 ? -1 : 1)) & (image.height() - 1));
        std::transform(near, near + width, far, blended.begin() + 1, [](int a, int b) { return 3 * a + b; });
        blended.front() = blended[width];
        blended.back() = blended[1];
        uchar* row = twice.scanLine(y);
        for (qsizetype x = 0; x < width; ++x) {
            row[2 * x] = static_cast<uchar>((blended[x] + 3 * blended[x + 1] + 8) / 16);
            row[2 * x + 1] = static_cast<uchar>((3 * blended[x + 1] + blended[x + 2] + 8) / 16);
        }
    }
    return twice;
}

QImage withTopAgain(const QImage& image)
{
    QImage longer = image.copy(0, 0, image.width(), image.height() + 2);
    std::copy_n(image.constBits(), 2 * image.bytesPerLine(), longer.scanLine(image.height()));
    return longer;
}

} // namespace

Texture::Level::Level(const QImage& image, QSize size)
    : m_widthBits(std::countr_zero(static_cast<unsigned>(size.width()))),
      m_heightBits(std::countr_zero(static_cast<unsigned>(size.height()))), m_bytes(image.constBits())
{
}

Texture::Texture(const QImage& image)
    : m_grey(image.format() == QImage::Format_Grayscale8), m_size{1.0 * image.width(), 1.0 * image.height()}
{
    for (QImage copy = image; std::min(copy.width(), copy.height()) > 1; copy = halved(copy)) {
        m_images.push_back(m_grey ? enlarged(copy) : withTopAgain(copy));
        m_levels.emplace_back(m_images.back(), copy.size() * (m_grey ? 2 : 1));
    }
    m_lastLevel = static_cast<int>(m_levels.size()) - 1;
}

} // namespace snooker::raster
