#pragma once

#include "ui/raster/footprint.h"

#include <QImage>

#include <vector>

namespace snooker::raster {

/// A picture of a model, and whatever is painted over it. That can be taken off again.
class Canvas {
public:
    /// For four pixels.
    struct Paint {
        Floats3 colour; ///< From 0 to 255
        Floats opacity{};
    };

    void resize(QSize size);
    QSize size() const { return m_size; }
    /// It shares the canvas's pixels.
    QImage image();

    /// How many groups of four pixels a row has.
    std::size_t groupsPerRow() const { return (m_size.width() + laneCount - 1) / laneCount; }
    QRgb* pixelsOf(int y) { return &m_pixels[y * groupsPerRow() * laneCount]; }
    /// For each group of a row, which points show a surface that takes marks.
    Samples* markableOf(int y) { return &m_markable[y * groupsPerRow()]; }

    /// Calls `shade(x, y)` for the `Paint` of each group in a footprint, except where others hide it.
    template <typename Shade>
    SNOOKER_ALSO_FOR_AVX2 void paint(const Footprint& footprint, std::span<const Footprint> inFront,
                                     const Shade& shade)
    {
        for (int y = footprint.bounds().top(); y <= footprint.bounds().bottom(); ++y) {
            const Footprint::Row row = footprint.row(y);
            const std::span<const Samples> hidden = prepareRow(y, row, inFront);
            QRgb* pixels = pixelsOf(y);
            for (int x = row.first; const Samples samples : hidden) {
                if (samples != allSamples) {
                    const Paint paint = shade(x, y);
                    const Floats opacity = samples == 0 ? paint.opacity : paint.opacity * sharesOf(~samples);
                    storeLanes(packed(mix(unpacked(loadLanes(pixels + x)), paint.colour, opacity)),
                               pixels + x);
                }
                x += laneCount;
            }
        }
    }

    /// Paints one colour on the surfaces that take marks, as strongly as `opacityAt(x, y)` says.
    template <typename Opacity>
    void mark(const Footprint& footprint, Vec3 colour, const Opacity& opacityAt)
    {
        paint(footprint, {}, [&, ink = spread(colour)](int x, int y) {
            return Paint{ink, opacityAt(x, y) * sharesOf(markableOf(y)[x / laneCount])};
        });
    }

    /// Makes what has been painted a part of the picture.
    void keepPaint();
    void removePaint();

private:
    /// Pixels as they were before they were painted.
    struct Patch {
        QRgb* start = nullptr;
        std::size_t count = 0;
    };

    /// Saves a stretch of a row, and says what is hidden in each of its groups.
    std::span<const Samples> prepareRow(int y, const Footprint::Row& stretch,
                                        std::span<const Footprint> inFront);

    QSize m_size;
    std::vector<QRgb> m_pixels;
    std::vector<Samples> m_markable;
    std::vector<Patch> m_patches;
    std::vector<QRgb> m_saved;
    std::vector<Samples> m_hidden;
};

} // namespace snooker::raster
