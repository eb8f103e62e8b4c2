#pragma once

#include "ui/raster/canvas.h"
#include "ui/raster/frustum.h"
#include "ui/raster/model.h"

namespace snooker::raster {

/// How a panel looks from one camera.
class Facet {
public:
    Facet(const Panel& panel, const Model& model, const Frustum& frustum);

    /// Some pixels of a row, few enough that perspective can be ignored between them.
    struct Stretch {
        int y;
        int left;
        int right;
    };
    static constexpr std::size_t mostStretches = 64;

    /// The other pixels of the groups at their ends are spoilt.
    void shade(std::span<const Stretch> stretches, Canvas& canvas) const;

private:
    /// Four values at the panel's first corner, and what they gain along each side and beyond the diagonal.
    struct Blend {
        Floats first;
        Floats alongFirstSide;
        Floats alongSecondSide;
        Floats beyond;

        static Blend of(const Panel& panel, const std::array<Floats, 4>& corners);
        Floats gainAt(Floats shares) const;
    };

    struct Plan;

    /// A shade that is two pixels wide costs half as much.
    bool mayShadePairs(const Stretch& stretch) const;
    template <int width>
    void shadeEvery(std::span<const Stretch> stretches, Canvas& canvas) const;
    template <int width>
    Plan planFor(const Stretch& stretch) const;
    Floats nearSharesAt(int x, int y) const;
    /// The squares of the texels crossed in a step along the row, and in a step down.
    std::array<float, 2> squaredSteps(Floats shares, float depth) const;

    const Surface* m_surface;
    /// A pixel's shares of the two sides, times its nearness; and that nearness.
    Floats m_atMiddle;
    Floats m_perColumn;
    Floats m_perRow;
    QPoint m_middle;
    Blend m_colour; ///< Blue, green and red
    Floats m_darkest;
    Floats m_lightest;
    Blend m_place; ///< In the texture: along and across, twice
};

} // namespace snooker::raster
