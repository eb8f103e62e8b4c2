#pragma once

#include "core/games/table.h"

#include <vector>

namespace snooker {

/// The outlines that a table is painted from. Cushions and pockets follow the simulator's geometry.
struct TableShape {
    using Outline = std::vector<Vec2>;

    static constexpr double cushionWidth = 0.05; // m
    static constexpr double railWidth = 0.102;
    static constexpr double railHeight = 0.041;

    /// One cushion and the wood behind it, from the middle of one pocket to the middle of the next.
    struct Rail {
        const Cushion* cushion = nullptr;
        Outline nose; ///< With the cloth on its left.
        Outline edge; ///< The outside of the table, with the room on its left.
        Outline wood;
        std::array<Outline, 2> leather;
        std::array<Outline, 2> brass;
    };

    static const TableShape& of(TablePreset preset);

    Vec2 outer; ///< Half the size of the whole table.
    Outline bed;
    std::vector<Rail> rails;
    std::vector<Outline> holes;
    std::vector<Circle> pocketRims; ///< The inside of each leather, in the order of the pockets.
};

/// Where a potted ball sinks from view.
Vec2 holeCentre(const Pocket& pocket);

/// Points along a circle, from one bearing through a sweep in degrees.
TableShape::Outline arcOf(const Circle& circle, double from = 0, double sweep = 360);

} // namespace snooker
