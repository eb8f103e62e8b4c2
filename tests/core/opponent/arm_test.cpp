#include "core/opponent/skill.h"

#include <gmock/gmock.h>

namespace snooker {
namespace {

TEST(Arm, TheChampionsErrorsAreThePublishedOnes)
{
    const Shot struck = skillOf({}).arm.deliver({90, 2, 0.1, -0.2, 15}, {1, 1, 1, -1});
    EXPECT_NEAR(struck.angle, 90.06, 1e-12);
    EXPECT_NEAR(struck.speed, 2.06, 1e-12);
    EXPECT_NEAR(struck.side, 0.11, 1e-12);
    EXPECT_NEAR(struck.top, -0.21, 1e-12);
    EXPECT_EQ(struck.elevation, 15);
}

TEST(Arm, NeverMiscues)
{
    const Shot struck = Arm{}.deliver({.speed = Shot::maxSpeed, .top = Shot::maxOffset}, {0, 3, 3, 3});
    EXPECT_EQ(struck.speed, Shot::maxSpeed);
    EXPECT_NEAR(length(Vec2{struck.side, struck.top}), Shot::maxOffset, 1e-12);
}

TEST(Arm, EachLevelIsSteadierAndThinksFurtherThanTheOneBelow)
{
    for (int level = 1; level <= static_cast<int>(Level::Champion); ++level) {
        const Skill lower = skillOf({static_cast<Level>(level - 1)});
        const Skill higher = skillOf({static_cast<Level>(level)});
        EXPECT_LT(higher.arm.angleDeviation({}), lower.arm.angleDeviation({}));
        EXPECT_GT(higher.budget, lower.budget);
        EXPECT_GT(higher.foresight, lower.foresight);
    }
}

TEST(Arm, DrawnErrorsAreStandardNormal)
{
    constexpr int draws = 20'000;
    Dice dice(1);
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < draws; ++i) {
        const double error = ArmError::drawn(dice).angle;
        sum += error;
        squares += square(error);
    }
    EXPECT_NEAR(sum / draws, 0, 0.02);
    EXPECT_NEAR(squares / draws, 1, 0.03);
}

TEST(Arm, ASmallSpreadOfErrorsHasTheNormalTails)
{
    Dice dice(1);
    const std::vector<WeightedError> spread = spreadOfErrors(161, dice);
    double total = 0;
    double speedSquares = 0;
    double beyondTwo = 0;
    for (const auto& [error, weight] : spread) {
        total += weight;
        speedSquares += weight * square(error.speed);
        beyondTwo += std::abs(error.angle) > 2 ? weight : 0;
    }
    EXPECT_EQ(spread.front().error.angle, 0);
    EXPECT_NEAR(speedSquares / total, 1, 0.12);
    EXPECT_NEAR(beyondTwo / total, 0.0455, 0.01);
}

} // namespace
} // namespace snooker
