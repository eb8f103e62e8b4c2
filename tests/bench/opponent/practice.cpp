#include "practice.h"

#include "core/opponent/planner.h"
#include "core/rules/placing.h"

#include <ranges>

namespace snooker::fit {
namespace {

constexpr int mostStrokes = 120;
constexpr double carelessShare = 0.25;
constexpr double carelessness = 5;
/// How much of a surprise is passed back to the stroke before: the lambda of temporal-difference learning.
constexpr double hindsight = 0.8;

struct Visit {
    FrameState state;
    double expected = 0; ///< By the valuation alone.
    double planned = 0;  ///< By the search.
    double carry = 0;    ///< What a point in the next position is worth in this one.
};

} // namespace

PracticeFrame practise(const Mind& mind, std::uint64_t seed)
{
    Dice dice(seed);
    Appraiser appraiser(mind);
    PracticeFrame frame;
    std::vector<Visit> visits;
    FrameState state{.balls = rack(maxReds, seed), .inHand = true};
    for (int run = 0; std::ssize(visits) < mostStrokes;) {
        Plan plan = planStroke(mind, state, dice.next(), 1);
        Arm arm = mind.skill.arm;
        arm.clumsiness *= dice.chance(carelessShare) ? carelessness : 1;
        plan.play.shot = arm.deliver(plan.play.shot, ArmError::drawn(dice));
        const Ruling ruling = playStroke(mind.table(), mind.rules, state, plan.play).ruling;

        const double handover = ruling.foul ? 0 : -mind.skill.caution;
        visits.push_back(
            {state, appraiser.outlookOf(state).points, plan.worth, ruling.points > 0 ? 1 : handover});
        run = ruling.points > 0 ? run + ruling.points : 0;
        frame.highestBreak = std::max(frame.highestBreak, run);
        if (ruling.end) {
            break;
        }
        // The valuation knows nothing of the score or of free balls.
        state = {.balls = ruling.next.balls, .on = ruling.next.on, .inHand = ruling.next.inHand};
    }

    // The search has already averaged over the arm, so only what it misjudged is carried back, not luck.
    double surprise = 0;
    for (const Visit& visit : std::views::reverse(visits)) {
        const double points = visit.planned + hindsight * visit.carry * surprise;
        surprise = points - visit.expected;
        if (!visit.state.inHand) {
            const Position& balls = visit.state.balls;
            frame.examples.push_back(
                {prospectsOf(Layout(mind.windows, balls), balls[Ball::White], visit.state.on), points});
        }
    }
    return frame;
}

} // namespace snooker::fit
