#include "core/opponent/search.h"

#include "core/opponent/parallel.h"

#include <numeric>

namespace snooker {
namespace {

/// Aiming a trial, ruling on it and valuing it take about as long as this many events.
constexpr int eventsToAppraise = 20;
constexpr int eventsToAim = 4;

// How often a candidate has been tried by the end of each round.
constexpr std::size_t glimpse = 5;
constexpr std::size_t look = 13;
constexpr std::size_t study = 41;
constexpr std::size_t proof = 161;

void rank(std::vector<Candidate>& pool)
{
    std::ranges::stable_sort(pool, std::greater{}, &Candidate::worth);
}

/// Whether it did what it was meant to when struck perfectly, which its first trial is.
bool isSound(const Candidate& candidate)
{
    return candidate.made.weight > 0;
}

} // namespace

Search::Search(const PlanningContext& context, const FrameState& state, std::uint64_t seed,
               std::size_t threads, std::stop_token stop)
    : m_context(context), m_state(state), m_dice(seed), m_stop(std::move(stop)),
      m_appraisers(threads, Appraiser(context)),
      m_usualFailure(-0.3 * context.skill.foresight * context.skill.caution * pointsRemaining(state))
{
}

std::optional<Candidate> Search::best(std::span<const Approach> approaches, double budget)
{
    if (approaches.empty()) {
        return std::nullopt;
    }
    m_errors = spreadOfErrors(proof, m_dice);
    const StrokeGenerator generator(m_context, m_state);
    std::vector<double> appealUpTo(approaches.size());
    std::transform_inclusive_scan(approaches.begin(), approaches.end(), appealUpTo.begin(), std::plus{},
                                  std::mem_fn(&Approach::appeal));
    const Source fresh = [&](Dice& dice) {
        const auto drawn = std::ranges::lower_bound(appealUpTo, dice.between(0, appealUpTo.back()));
        return generator.invent(approaches[drawn - appealUpTo.begin()], dice);
    };

    Pool pool;
    recruit(pool, fresh, 1, 0.3 * budget);
    if (pool.empty()) {
        return std::nullopt;
    }
    sift(pool, glimpse, 0.14 * budget);
    sift(pool, look, 0.1 * budget);
    for (const std::size_t parents : {12U, 6U}) {
        const Source offspring = [&](Dice& dice) {
            return generator.vary(pool[dice.below(std::min(parents, pool.size()))].idea, dice);
        };
        recruit(pool, offspring, look, 0.12 * budget);
    }
    sift(pool, study, 0.12 * budget);
    sift(pool, proof, 0.1 * budget);
    return pool.front();
}

Candidate Search::measure(const Idea& idea)
{
    m_errors = spreadOfErrors(proof, m_dice);
    Candidate candidate{idea};
    const std::size_t trials = std::clamp<std::size_t>(m_context.skill.budget / 1000, study, proof);
    do {
        trial(candidate, m_appraisers.front());
    } while (candidate.trials < trials && !m_stop.stop_requested());
    candidate.worth =
        (candidate.made.worth + candidate.failed.worth) / (candidate.made.weight + candidate.failed.weight);
    return candidate;
}

/// Adds the sound ideas from a source, each tried a number of times, until a budget is spent.
void Search::recruit(Pool& pool, const Source& source, std::size_t trials, double budget)
{
    // About five batches of ordinary shots fit the budget, so one of costly shots cannot overrun it by much.
    constexpr double eventsPerBatchedTrial = 250;
    const auto size = 1 + static_cast<std::size_t>(budget / eventsPerBatchedTrial) / trials;

    Pool recruits;
    while (budget > 0 && !m_stop.stop_requested()) {
        std::vector<std::uint64_t> seeds(size);
        std::ranges::generate(seeds, [&] { return m_dice.next(); });
        Pool batch(size);
        inParallel(size, m_appraisers.size(), [&](std::size_t worker, std::size_t index) {
            Dice dice(seeds[index]);
            if (const std::optional<Idea> idea = m_stop.stop_requested() ? std::nullopt : source(dice)) {
                batch[index].idea = *idea;
                test(batch[index], trials, m_appraisers[worker]);
            }
        });
        for (const Candidate& candidate : batch) {
            budget -= eventsToAim + candidate.events;
        }
        std::ranges::copy_if(batch, std::back_inserter(recruits), isSound);
    }
    pool.append_range(recruits);
    rank(pool);
}

/// Keeps as many of the best as a budget can bring up to a number of trials.
void Search::sift(Pool& pool, std::size_t trials, double budget)
{
    std::size_t kept = 0;
    for (; kept < pool.size() && budget > 0; ++kept) {
        const Candidate& candidate = pool[kept];
        budget -=
            candidate.events * (static_cast<double>(trials) / static_cast<double>(candidate.trials) - 1);
    }
    pool.resize(kept);
    if (kept > 1) {
        inParallel(kept, m_appraisers.size(), [&](std::size_t worker, std::size_t index) {
            test(pool[index], trials, m_appraisers[worker]);
        });
        rank(pool);
    }
}

void Search::test(Candidate& candidate, std::size_t trials, Appraiser& appraiser) const
{
    while (candidate.trials < trials && !m_stop.stop_requested()) {
        trial(candidate, appraiser);
        if (!isSound(candidate)) {
            return;
        }
        candidate.worth = estimate(candidate);
    }
}

void Search::trial(Candidate& candidate, Appraiser& appraiser) const
{
    Play& play = candidate.idea.play;
    const bool perfect = candidate.trials == 0;
    const auto& [error, weight] = m_errors[candidate.trials++];
    FrameState state = addressed(m_state, play);
    const Outcome outcome =
        simulate(m_context.equipment(), state.balls, m_context.skill.arm.deliver(play.shot, error));
    candidate.events += outcome.events;
    if (perfect) {
        state.nominated = play.nominated =
            nominationFor(*m_context.rules.game, state, outcome.stroke.firstHit);
    }

    const Ruling ruling = judge(m_context.rules, state, outcome.stroke);
    const bool potting = meansToPot(candidate.idea.approach.route);
    // A safety that scores when it is struck perfectly is a fluke, and no safety.
    const bool made = potting ? ruling.points > 0 : !ruling.foul && (!perfect || ruling.points == 0);
    Candidate::Sums& sums = made ? candidate.made : candidate.failed;
    sums.weight += weight;
    if (made || !perfect) {
        const Appraisal appraisal = appraiser.appraise(state, ruling);
        // Nor may it count on flukes.
        sums.worth +=
            weight * (!potting && ruling.points > 0 ? std::min(0.0, appraisal.worth) : appraisal.worth);
        sums.threat += ruling.points > 0 ? 0 : weight * appraisal.next.potChance;
        candidate.events += eventsToAppraise;
    }
}

double Search::estimate(const Candidate& candidate) const
{
    // A few trials seldom show a rare miss, so geometry's word counts for some trials too.
    constexpr double geometryWeight = 16;
    constexpr double usualFailureWeight = 0.2;

    const Candidate::Sums& made = candidate.made;
    const Candidate::Sums& failed = candidate.failed;
    const double chance =
        std::min(candidate.chance(), (made.weight + geometryWeight * candidate.idea.likelihood) /
                                         (made.weight + failed.weight + geometryWeight));
    const double failure =
        (failed.worth + usualFailureWeight * m_usualFailure) / (failed.weight + usualFailureWeight);
    return std::lerp(failure, made.worth / made.weight, chance);
}

} // namespace snooker
