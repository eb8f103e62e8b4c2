#include "core/physics/timeline.h"

namespace snooker {

BallSet Timeline::ballsOf(const Impact& impact) const
{
    BallSet balls{segments[impact.segment].ball};
    if (impact.kind == ImpactKind::Ball) {
        balls.insert(segments[impact.segment + 1].ball);
    }
    return balls;
}

std::vector<TimelineEvent> Timeline::events() const
{
    std::vector<TimelineEvent> events;
    for (const Impact& impact : impacts) {
        const std::span after = std::span(segments).subspan(impact.segment, ballsOf(impact).size());
        TimelineEvent* last = events.empty() ? nullptr : &events.back();
        const bool follows = last != nullptr && last->kind == ImpactKind::Ball &&
                             impact.kind == ImpactKind::Ball &&
                             std::to_address(last->after.end()) == after.data();
        if (follows && std::ranges::find_first_of(after, last->after) != after.end()) {
            last->after = {last->after.data(), last->after.size() + after.size()};
        } else {
            events.push_back({impact.kind, impact.time, after});
        }
    }
    return events;
}

const Impact* Timeline::firstContact() const
{
    const auto found = std::ranges::find(impacts, ImpactKind::Ball, &Impact::kind);
    return found == impacts.end() ? nullptr : &*found;
}

std::optional<Ball> Timeline::firstHit() const
{
    const Impact* contact = firstContact();
    return contact ? std::optional(std::ranges::max(ballsOf(*contact))) : std::nullopt;
}

const Segment* Timeline::nearMiss(const Equipment& equipment) const
{
    constexpr double reachOfJaws = 0.08; // m from the lip
    const std::optional<Ball> ball = firstHit();
    if (!ball) {
        return nullptr;
    }
    const auto turned = std::ranges::find_if(impacts, [&](const Impact& impact) {
        return impact.kind != ImpactKind::Ball && segments[impact.segment].ball == *ball;
    });
    const Segment* there = turned == impacts.end() ? segmentAt(*ball, never) : &segments[turned->segment];
    const Vec2 place = there->path.position;
    return equipment.pocketNearest(place).fall.separationFrom(place).gap < reachOfJaws ? there : nullptr;
}

const Segment* Timeline::segmentAt(Ball ball, double time) const
{
    const auto found = std::ranges::find_if(segments.rbegin(), segments.rend(), [&](const Segment& segment) {
        return segment.ball == ball && segment.start <= time;
    });
    return found == segments.rend() ? nullptr : &*found;
}

std::span<const Impact> Playhead::advanceTo(double time)
{
    const auto& [segments, impacts] = *m_timeline;
    m_time = time;
    for (; m_nextSegment < segments.size() && segments[m_nextSegment].start <= time; ++m_nextSegment) {
        m_current[segments[m_nextSegment].ball] = &segments[m_nextSegment];
    }
    const std::size_t firstPassed = m_nextImpact;
    for (; m_nextImpact < impacts.size() && impacts[m_nextImpact].time <= time; ++m_nextImpact) {
        if (impacts[m_nextImpact].kind == ImpactKind::Pot) {
            m_position.remove(segments[impacts[m_nextImpact].segment].ball);
        }
    }
    for (const Ball ball : m_position.balls()) {
        if (const Segment* segment = m_current[ball]) {
            m_position.place(ball, segment->path.positionAfter(time - segment->start));
        }
    }
    return std::span(impacts).subspan(firstPassed, m_nextImpact - firstPassed);
}

BallState Playhead::stateOf(Ball ball, const Equipment& equipment) const
{
    return m_current[ball] ? m_current[ball]->stateAt(m_time, equipment) : BallState{m_position[ball]};
}

} // namespace snooker
