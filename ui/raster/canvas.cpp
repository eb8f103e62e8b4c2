#include "ui/raster/canvas.h"

#include <algorithm>

namespace snooker::raster {

void Canvas::resize(QSize size)
{
    keepPaint();
    m_size = size;
    // They never shrink, because a large screen goes back and forth between two sizes.
    m_markable.resize(std::max(m_markable.size(), groupsPerRow() * size.height()));
    m_pixels.resize(m_markable.size() * laneCount);
}

QImage Canvas::image()
{
    return {reinterpret_cast<uchar*>(m_pixels.data()), m_size.width(), m_size.height(),
            static_cast<qsizetype>(groupsPerRow() * laneCount * sizeof(QRgb)), QImage::Format_RGB32};
}

std::span<const Samples> Canvas::prepareRow(int y, const Footprint::Row& stretch,
                                            std::span<const Footprint> inFront)
{
    const int first = stretch.first;
    const int end = stretch.end;
    if (first >= end) {
        return {};
    }
    m_hidden.clear();
    for (int x = first; x < end; x += laneCount) {
        m_hidden.push_back(~stretch.samplesAt(x));
    }
    const Patch patch = m_patches.emplace_back(Patch{pixelsOf(y) + first, m_hidden.size() * laneCount});
    m_saved.insert(m_saved.end(), patch.start, patch.start + patch.count);
    for (const Footprint& other : inFront) {
        if (other.bounds().intersects(QRect(first, y, end - first, 1))) {
            const Footprint::Row row = other.row(y);
            for (int x = std::max(first, row.first); x < std::min(end, row.end); x += laneCount) {
                m_hidden[(x - first) / laneCount] |= row.samplesAt(x);
            }
        }
    }
    return m_hidden;
}

void Canvas::keepPaint()
{
    m_patches.clear();
    m_saved.clear();
}

void Canvas::removePaint()
{
    for (; !m_patches.empty(); m_patches.pop_back()) {
        const auto [start, count] = m_patches.back();
        std::ranges::copy(std::span(m_saved).last(count), start);
        m_saved.resize(m_saved.size() - count);
    }
}

} // namespace snooker::raster
