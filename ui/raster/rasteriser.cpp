#include "ui/raster/rasteriser.h"

#include "ui/raster/facet.h"

#include <QtConcurrentMap>

#include <numeric>
#include <ranges>

namespace snooker::raster {
namespace {

using Sighting = Rasteriser::Sighting;

constexpr int bandHeight = 32; // rows that one thread draws at a time

/// Ignoring perspective across n pixels moves the middle one by n² ÷ 4 times the share by which nearness
/// changes in one.
int longestStretchOf(const Face& face, const Ramp& nearness, const Camera& camera)
{
    const double slip =
        face.panel->surface->pairedUpTo > 0 ? 0.6 : 0.25; // px; it shows less in a soft texture
    const auto depthOf = [&](Vec3 corner) { return camera.depth(corner); };
    const double change = std::abs(nearness.perColumn) * depthOf(std::ranges::max(face.polygon, {}, depthOf));
    return static_cast<int>(std::clamp(std::sqrt(4 * slip / (change + 1e-12)), 8.0, 128.0));
}

/// Some rows of a canvas, with the points in them that faces have taken so far.
class Band {
public:
    Band(const Model& model, const Frustum& frustum, Canvas& canvas, int top)
        : m_model(model), m_frustum(frustum), m_canvas(canvas), m_top(top),
          m_bottom(std::min(top + bandHeight, canvas.size().height()) - 1),
          m_taken(canvas.groupsPerRow() * (m_bottom - top + 1))
    {
        std::fill_n(canvas.markableOf(top), m_taken.size(), 0);
    }

    bool meets(const QRect& bounds) const { return bounds.top() <= m_bottom && bounds.bottom() >= m_top; }

    SNOOKER_ALSO_FOR_AVX2 void draw(const Sighting& face)
    {
        const QRect bounds = face.footprint.bounds();
        int top = std::max(m_top, bounds.top());
        int bottom = std::min(m_bottom, bounds.bottom());
        while (top <= bottom && isFull(top, bounds)) {
            ++top;
        }
        while (top < bottom && isFull(bottom, bounds)) {
            --bottom;
        }
        const int count = bottom - top + 1;
        if (count == 0) {
            return;
        }
        std::array<Footprint::Row, bandHeight> rows;
        face.footprint.fillRows(top, std::span(rows).first(count));
        for (int i = 0; i < count; ++i) {
            claim(face, top + i, rows[i]);
        }
        if (!m_stretches.empty()) {
            shade(*face.panel);
        }
    }

private:
    /// A group that nearer faces had a part of, and how they left it.
    struct Shared {
        Ints before;
        QRgb* pixels;
        Samples taken;
        Samples won;
    };

    Samples* takenOf(int y) { return &m_taken[(y - m_top) * m_canvas.groupsPerRow()]; }

    bool isFull(int y, const QRect& bounds)
    {
        const Samples* first = takenOf(y) + bounds.left() / laneCount;
        const Samples* last = takenOf(y) + bounds.right() / laneCount;
        return (*first & *last) == allSamples &&
               std::accumulate(first, last, allSamples, std::bit_and()) == allSamples;
    }

    /// Takes the points of a row that are still free.
    void claim(const Sighting& face, int y, const Footprint::Row& row)
    {
        Samples* taken = takenOf(y);
        Samples* markable = face.panel->surface->takesMarks ? m_canvas.markableOf(y) : nullptr;
        const int end = (row.end + laneCount - 1) / laneCount;
        for (int group = row.first / laneCount; group < end; ++group) {
            int left = -1;
            int right = -1;
            for (; group < end && taken[group] != allSamples; ++group) {
                const int x = group * laneCount;
                const Samples won = row.samplesAt(x) & ~taken[group];
                if (won == 0) {
                    break;
                }
                left = left < 0 ? x + std::countr_zero(won) / samplesPerPixel : left;
                const int first = group;
                if (won == allSamples) {
                    for (const int last = row.wholeEnd() / laneCount - 1;
                         group < last && taken[group + 1] == 0; ++group) {
                        taken[group] = allSamples;
                    }
                } else if (taken[group] != 0) {
                    QRgb* pixels = m_canvas.pixelsOf(y) + x;
                    m_shared.emplace_back(loadLanes(pixels), pixels, taken[group], won);
                }
                taken[group] |= won;
                for (int marked = first; markable && marked <= group; ++marked) {
                    markable[marked] |= won;
                }
                right = (group + 1) * laneCount - 1 - std::countl_zero(won) / samplesPerPixel;
            }
            addStretches(y, left, right, face.longestStretch);
        }
    }

    void addStretches(int y, int left, int right, int longest)
    {
        while (left >= 0 && left <= right) {
            const int next = (left + longest) & -laneCount;
            m_stretches.emplace_back(y, left, std::min(right, next - 1));
            left = next;
        }
    }

    /// Colours all that has been claimed, and gives each colour the share of its pixel that it has won.
    void shade(const Panel& panel)
    {
        const Facet facet(panel, m_model, m_frustum);
        for (std::size_t done = 0; done < m_stretches.size(); done += Facet::mostStretches) {
            facet.shade(std::span(m_stretches)
                            .subspan(done, std::min(Facet::mostStretches, m_stretches.size() - done)),
                        m_canvas);
        }
        for (const auto& [before, pixels, taken, won] : m_shared) {
            const Floats share = sharesOf(won) * 256.01F / (sharesOf(won | taken) + 1e-6F);
            storeLanes(mix(Channels::of(before), Channels::of(loadLanes(pixels)),
                           doubled(std::bit_cast<Uints>(toInts(share))))
                           .pixels(),
                       pixels);
        }
        m_stretches.clear();
        m_shared.clear();
    }

    const Model& m_model;
    const Frustum& m_frustum;
    Canvas& m_canvas;
    int m_top;
    int m_bottom;
    std::vector<Samples> m_taken;
    std::vector<Facet::Stretch> m_stretches;
    std::vector<Shared> m_shared;
};

} // namespace

void Rasteriser::draw(const Model& model, const Frustum& frustum, Canvas& canvas)
{
    canvas.resize(frustum.size());
    m_sightings.clear();
    m_bounds.clear();
    for (const Face* face : model.facesSeenBy(frustum)) {
        if (Footprint footprint = frustum.footprintOf(face->polygon); !footprint.isEmpty()) {
            const Ramp nearness = frustum.nearnessOf(face->panel->plane);
            m_bounds.push_back(footprint.bounds());
            m_sightings.emplace_back(std::move(footprint), nearness, face->panel,
                                     longestStretchOf(*face, nearness, frustum.camera()));
        }
    }
    std::vector tops(std::from_range,
                     std::views::iota(0, canvas.size().height()) | std::views::stride(bandHeight));
    QtConcurrent::blockingMap(tops, [&](int top) {
        Band band(model, frustum, canvas, top);
        for (std::size_t i = 0; i < m_bounds.size(); ++i) {
            if (band.meets(m_bounds[i])) {
                band.draw(m_sightings[i]);
            }
        }
    });
}

std::vector<Footprint> Rasteriser::inFrontOf(const Ramp& nearness, const QRect& area) const
{
    std::vector<Footprint> parts;
    for (std::size_t i = 0; i < m_bounds.size(); ++i) {
        const QRect& bounds = m_bounds[i];
        if (bounds.left() > area.right() || bounds.right() < area.left() || bounds.top() > area.bottom() ||
            bounds.bottom() < area.top()) {
            continue;
        }
        const Ramp lead = m_sightings[i].nearness - nearness;
        const QRectF shared = bounds & area;
        const Vec2 likeliest{lead.perColumn > 0 ? shared.right() : shared.left(),
                             lead.perRow > 0 ? shared.bottom() : shared.top()};
        if (lead.at(likeliest) > 0) {
            parts.emplace_back(m_sightings[i].footprint).keepWherePositive(lead);
        }
    }
    return parts;
}

} // namespace snooker::raster
