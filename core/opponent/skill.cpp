#include "core/opponent/skill.h"

namespace snooker {

Skill skillOf(Computer computer)
{
    constexpr std::array levels{
        Skill{.arm = {15, 5, 0.8},
              .budget = 10'000,
              .maxSide = 0,
              .maxTop = 0.2,
              .seesTricks = false,
              .foresight = 0.04,
              .caution = 0.1},
        Skill{.arm = {6.5, 3.4, 0.4},
              .budget = 20'000,
              .maxSide = 0.1,
              .maxTop = 0.35,
              .seesTricks = false,
              .foresight = 0.12,
              .caution = 0.3},
        Skill{.arm = {3.2, 2.3, 0.15}, .budget = 45'000, .maxSide = 0.25, .foresight = 0.3, .caution = 0.6},
        Skill{.arm = {1.9, 1.6, 0.04}, .budget = 120'000, .foresight = 0.6, .caution = 0.8}, Skill{}};
    constexpr std::array cautionByStyle{0.5, 1.0, 1.8};

    Skill skill = levels[static_cast<std::size_t>(computer.level)];
    skill.caution *= cautionByStyle[static_cast<std::size_t>(computer.style)];
    return skill;
}

} // namespace snooker
