#include "core/opponent/review.h"

#include "core/opponent/appraiser.h"
#include "core/opponent/parallel.h"

namespace snooker {
namespace {

constexpr std::size_t mostLessons = 3;
constexpr std::size_t shortlist = 5;
constexpr double leastCost = 1; // points

/// The Champion's arm, but a position is worth only what a club player would make of it.
constexpr Skill coach{.budget = Skill{}.budget / 2, .foresight = 0.15};
constexpr int skimmingBudget = 15'000;

std::vector<Lesson> strokesOf(const Match& match, std::size_t frame, int player)
{
    const Frame moves = match.frames().at(frame);
    std::vector<Lesson> strokes;
    for (const Move& move : moves) {
        if (move.action == Action::Stroke && move.player == player) {
            strokes.push_back({.move = static_cast<std::size_t>(&move - match.moves().data())});
        }
    }
    return strokes;
}

} // namespace

std::vector<Lesson> reviewFrame(const Match& match, std::size_t frame, int player,
                                const std::stop_token& stop,
                                const std::function<void(int done, int total)>& progress)
{
    Mind mind{PocketWindows(match.table()), match.setup().rules, coach};
    std::vector<Lesson> lessons = strokesOf(match, frame, player);
    const auto total = static_cast<int>(lessons.size() + std::min(lessons.size(), shortlist));
    int done = 0;

    // Every stroke gets a quick look, and the worst of them a long one.
    for (const auto& [budget, kept] : {std::pair(skimmingBudget, shortlist), {coach.budget, mostLessons}}) {
        mind.skill.budget = budget;
        for (Lesson& lesson : lessons) {
            const FrameState& faced = match.moves()[lesson.move - 1].ruling.next;
            lesson.better = planStroke(mind, faced, match.setup().seed + lesson.move, coreCount(), stop);
            if (stop.stop_requested()) {
                return {};
            }
            lesson.cost = lesson.better.worth -
                          Appraiser(mind).verdictOn(faced, match.moves()[lesson.move].ruling).worth;
            if (progress) {
                progress(++done, total);
            }
        }
        std::ranges::stable_sort(lessons, std::greater{}, &Lesson::cost);
        lessons.resize(std::min(lessons.size(), kept));
    }
    std::erase_if(lessons, [](const Lesson& lesson) { return lesson.cost < leastCost; });
    return lessons;
}

} // namespace snooker
