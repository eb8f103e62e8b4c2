#include "ui/raster/facet.h"

#include "ui/raster/steppers.h"

namespace snooker::raster {
namespace {

Floats lanesOf(double a, double b, double c, double d)
{
    return Floats{static_cast<float>(a), static_cast<float>(b), static_cast<float>(c), static_cast<float>(d)};
}

/// `next()` gives the second pixels of four pairs.
template <typename Next>
void fillInPairs(QRgb* pixels, int first, int right, const Next& next)
{
    Ints last{};
    for (int x = first; x <= right; x += 2 * laneCount) {
        const Ints shades = next();
        last = x == first ? everyLane<0>(shades) : last;
        const Ints between = meanOf(shades, __builtin_shufflevector(last, shades, 3, 4, 5, 6));
        last = shades;
        // Past the end of the stretch, the second half is written where the first then goes.
        const int second = x + laneCount <= right ? x + laneCount : x;
        storeLanes(__builtin_shufflevector(between, shades, 2, 6, 3, 7), pixels + second);
        storeLanes(__builtin_shufflevector(between, shades, 0, 4, 1, 5), pixels + x);
    }
}

} // namespace

Facet::Blend Facet::Blend::of(const Panel& panel, const std::array<Floats, 4>& corners)
{
    Blend blend{corners[0], corners[1] - corners[0], corners[2] - corners[0], {}};
    const auto [first, second] = panel.sharesOfFourth;
    blend.beyond = (corners[3] - corners[0] - blend.gainAt(lanesOf(first, second, 0, 0))) *
                   spread(1 / (first + second - 1));
    return blend;
}

Floats Facet::Blend::gainAt(Floats shares) const
{
    const Floats one = everyLane<0>(shares);
    const Floats other = everyLane<1>(shares);
    return alongFirstSide * one + alongSecondSide * other + beyond * positive(one + other - 1);
}

Facet::Facet(const Panel& panel, const Model& model, const Frustum& frustum)
    : m_surface(panel.surface), m_middle(frustum.size().width() / 2, frustum.size().height() / 2)
{
    const Vec3 eye = frustum.camera().eye();
    const Ramp nearness = frustum.nearnessOf(panel.plane);
    const auto shareOf = [&](Vec3 ruler) {
        return frustum.along(ruler) + nearness * dot(eye - panel.vertices[0].position, ruler);
    };
    const Ramp first = shareOf(panel.rulers[0]);
    const Ramp second = shareOf(panel.rulers[1]);
    const Vec2 middle{m_middle.x() + 0.5, m_middle.y() + 0.5};
    m_atMiddle = lanesOf(first.at(middle), second.at(middle), nearness.at(middle), 0);
    m_perColumn = lanesOf(first.perColumn, second.perColumn, nearness.perColumn, 0);
    m_perRow = lanesOf(first.perRow, second.perRow, nearness.perRow, 0);

    std::array<Floats, 4> colours;
    std::array<Floats, 4> places;
    for (std::size_t i = 0; i < panel.vertices.size(); ++i) {
        const Vertex& vertex = panel.vertices[i];
        const Vec3 sight = vertex.position - eye;
        const double gleam =
            m_surface->gloss > 0
                ? m_surface->gloss *
                      model.gleam(vertex.position, sight - vertex.normal * (2 * dot(sight, vertex.normal)))
                : 0;
        const Vec3 colour = vertex.colour + Vec3{gleam, gleam, gleam};
        colours[i] =
            lesser(lanesOf(colour.z, colour.y, colour.x, 0) * m_surface->palette.gain + 0.5F, spread(255.5));
        places[i] = lanesOf(vertex.place.x, vertex.place.y, vertex.place.x, vertex.place.y);
    }
    m_colour = Blend::of(panel, colours);
    m_darkest = lesser(lesser(colours[0], colours[1]), lesser(colours[2], colours[3]));
    m_lightest = greater(greater(colours[0], colours[1]), greater(colours[2], colours[3]));
    m_place = Blend::of(panel, places);
}

inline Floats Facet::nearSharesAt(int x, int y) const
{
    return m_atMiddle + m_perColumn * static_cast<float>(x - m_middle.x()) +
           m_perRow * static_cast<float>(y - m_middle.y());
}

inline std::array<float, 2> Facet::squaredSteps(Floats shares, float depth) const
{
    // The first two lanes are for a step along the row, and the others for a step down.
    const auto change = [&](int lane) {
        return Floats{m_perColumn[lane], m_perColumn[lane], m_perRow[lane], m_perRow[lane]};
    };
    const Vec2 size = m_surface->texture->size();
    const Floats moved = (m_place.alongFirstSide * (change(0) - change(2) * shares[0]) +
                          m_place.alongSecondSide * (change(1) - change(2) * shares[1])) *
                         lanesOf(size.x, size.y, size.x, size.y) *
                         (depth / static_cast<float>(m_surface->sharpness));
    const Floats squares = moved * moved;
    return {squares[0] + squares[1], squares[2] + squares[3]};
}

struct Facet::Plan {
    Gradient gradient;
    Walk walk;
    Texture::Level level;
};

template <int width>
inline Facet::Plan Facet::planFor(const Stretch& stretch) const
{
    // A pair is shaded at its second pixel. Its first is blended with the pair before, which must be true
    // too.
    const int left = (stretch.left - (width - 1) * 2) >> (width - 1);
    const int right = stretch.right >> (width - 1);
    const int before = left - ((stretch.left & -laneCount) >> (width - 1));
    const Floats nearLeft = nearSharesAt(left * width + width - 1, stretch.y);
    const Floats nearRight = nearSharesAt(right * width + width - 1, stretch.y);
    const Floats inverses =
        1 / greater(Floats{nearLeft[2], nearRight[2], static_cast<float>(right - left), 1},
                    Floats{1e-3F, 1e-3F, 1, 1});
    const Floats atLeft = nearLeft * inverses[0];
    const Floats atRight = nearRight * inverses[1];

    // The centre of a pixel on the panel's edge may be outside it.
    const auto colourAt = [&](Floats shares) {
        return lesser(greater(m_colour.first + m_colour.gainAt(shares), m_darkest), m_lightest);
    };
    const Floats colour = colourAt(atLeft);
    Plan plan;
    plan.gradient = {colour, (colourAt(atRight) - colour) * inverses[2], before};
    if (m_surface->texture) {
        const Floats gain = m_place.gainAt(atLeft);
        plan.walk = {m_place.first + gain, (m_place.gainAt(atRight) - gain) * inverses[2], before};
        const auto [along, down] = squaredSteps(atLeft, inverses[0]);
        plan.level = m_surface->texture->levelFor(std::max(along, down), stretch.y);
    }
    return plan;
}

bool Facet::mayShadePairs(const Stretch& stretch) const
{
    if (!m_surface->texture || stretch.right - stretch.left < 2 * laneCount) {
        return false;
    }
    const Floats near = nearSharesAt(stretch.left, stretch.y);
    const float depth = 1 / std::max(near[2], 1e-3F);
    const auto [along, down] = squaredSteps(near * depth, depth);
    return along * square(m_surface->sharpness) <
           square(m_surface->pairedUpTo) * std::max({along, down, 1.0F});
}

SNOOKER_ALSO_FOR_AVX2 void Facet::shade(std::span<const Stretch> stretches, Canvas& canvas) const
{
    mayShadePairs(stretches[stretches.size() / 2]) ? shadeEvery<2>(stretches, canvas)
                                                   : shadeEvery<1>(stretches, canvas);
}

/// All the plans are made first, because they do not wait for each other and the processor overlaps many.
template <int width>
void Facet::shadeEvery(std::span<const Stretch> stretches, Canvas& canvas) const
{
    std::array<Plan, mostStretches> plans;
    std::ranges::transform(stretches, plans.begin(),
                           [&](const Stretch& stretch) { return planFor<width>(stretch); });
    const auto fill = [&](const auto& nextPixels) {
        for (std::size_t i = 0; i < stretches.size(); ++i) {
            const auto [y, left, right] = stretches[i];
            QRgb* pixels = canvas.pixelsOf(y);
            Gradient gradient = plans[i].gradient;
            Walk walk = plans[i].walk;
            const Texture::Level level = plans[i].level;
            const auto next = [&] { return nextPixels(gradient.next(), level, walk.next()).pixels(); };
            if constexpr (width == 1) {
                for (int x = left & -laneCount; x <= right; x += laneCount) {
                    storeLanes(next(), pixels + x);
                }
            } else {
                fillInPairs(pixels, left & -laneCount, right, next);
            }
        }
    };
    using Places = std::array<Uints, 2>;
    if (!m_surface->texture) {
        fill([](Channels colours, const Texture::Level&, Places) { return colours; });
    } else if (m_surface->texture->isGrey()) {
        fill([palette = m_surface->palette.tints.data()](Channels colours, const Texture::Level& level,
                                                         Places at) {
            return tinted(colours, Channels::of(level.greysAt(at[0], at[1], palette)));
        });
    } else {
        fill([](Channels colours, const Texture::Level& level, Places at) {
            return tinted(colours, level.coloursAt(at[0], at[1]));
        });
    }
}

} // namespace snooker::raster
