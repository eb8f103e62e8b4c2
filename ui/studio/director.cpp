#include "ui/studio/director.h"

#include "ui/render/table_shape.h"

#include <algorithm>
#include <ranges>

namespace snooker {
namespace {

// Seconds
constexpr double contactHold = 0.25; ///< For which the camera stays on a contact.
constexpr double potHold = 0.9;
constexpr double shortestTake = 0.8;
constexpr double sampleStep = 0.04;

/// The share of the picture that the balls are kept within.
constexpr double safeArea = 0.8;

/// A potted ball stays at the brink.
Vec2 placeAt(const Playback::Script& script, Ball ball, double time)
{
    const Segment* segment = script.timeline.segmentAt(ball, time);
    if (!segment) {
        return script.before[ball];
    }
    const bool dropped = std::ranges::any_of(script.timeline.impacts, [&](const Impact& impact) {
        return impact.kind == ImpactKind::Pot && &script.timeline.segments[impact.segment] == segment;
    });
    return segment->path.positionAfter(dropped ? 0 : time - segment->start);
}

} // namespace

Vantage Director::Take::at(double time) const
{
    return between(first, last, eased(std::clamp((time - from) / (to - from), 0.0, 1.0)));
}

Director::Director(const Playback& playback, const Brief& brief) : m_playback(&playback), m_brief(brief)
{
    if (brief.view == View::Cue) {
        readStory();
        planCueView();
    } else if (brief.view == View::Television && !brief.reducedMotion) {
        readStory();
        planTelevision();
        if (isOutstanding()) {
            planReplay();
        }
    }
}

double Director::endTime() const
{
    return m_playback->endTime() + (m_replay ? (m_replay->to - m_replay->from) / m_replaySpeed : 0);
}

Director::Moment Director::at(double time) const
{
    if (m_replay && time > m_playback->endTime()) {
        const double shotTime = m_replay->from + (time - m_playback->endTime()) * m_replaySpeed;
        return {shotTime, m_replay->at(shotTime), true};
    }
    if (m_brief.view == View::Cue) {
        return {time, cueViewAt(time)};
    }
    const auto take =
        std::ranges::find_if(m_takes, [&](const Take& one) { return time >= one.from && time <= one.to; });
    if (take != m_takes.end()) {
        return {time, take->at(time)};
    }
    return {time};
}

void Director::readStory()
{
    const Playback::Script& script = m_playback->script();
    const Timeline& timeline = script.timeline;
    const Equipment& equipment = equipmentOf(script.table);
    const Ball struck = timeline.firstHit().value_or(Ball::White);
    const double contact = struck == Ball::White ? 0 : timeline.firstContact()->time;
    const auto about = [&](const Segment& arrival, bool drops) {
        return Story{arrival.ball == Ball::White ? struck : arrival.ball, contact,
                     &equipment.pocketNearest(arrival.path.position), arrival.start, drops};
    };
    const Segment* miss = timeline.nearMiss(equipment);
    m_story = miss ? about(*miss, false) : Story{struck, contact};
    // A pot comes before a near miss, and the first object ball to drop before the white.
    for (const Impact& impact : timeline.impacts) {
        if (impact.kind == ImpactKind::Pot) {
            m_story = about(timeline.segments[impact.segment], true);
            if (timeline.segments[impact.segment].ball != Ball::White) {
                break;
            }
        }
    }
}

/// Where the white and the object ball go between two times.
std::vector<Vec3> Director::subjects(double from, double to) const
{
    const Playback::Script& script = m_playback->script();
    const double radius = equipmentOf(script.table).ballRadius;
    const int steps = std::clamp(static_cast<int>((to - from) / sampleStep), 1, 200);
    std::vector<Vec3> points;
    for (int step = 0; step <= steps; ++step) {
        for (const Ball ball : {Ball::White, m_story.object}) {
            points.push_back(withZ(placeAt(script, ball, std::lerp(from, to, 1.0 * step / steps)), radius));
        }
    }
    return points;
}

/// The player stays down for the contact and the pot, lifting the head only as far as it takes to see them.
void Director::planCueView()
{
    const Playback::Script& script = m_playback->script();
    const auto risenBy = [&](double risen) {
        return behindTheCue(script.table, {script.before[Ball::White], script.shot.angle, risen},
                            m_brief.stance, m_brief.viewport);
    };
    std::vector<Vec3> sights{withZ(placeAt(script, Ball::White, m_story.contact), 0)};
    const bool contactInView = risenBy(0).holds(sights, m_brief.viewport, 0.95);
    if (m_story.pocket) {
        sights.push_back(withZ(m_story.pocket->mouth, 0));
    }
    double risen = 0;
    while (risen < 1 && !risenBy(risen).holds(sights, m_brief.viewport, 0.95)) {
        risen = std::min(1.0, risen + 0.05);
    }
    if (m_brief.reducedMotion) {
        // One still camera, which must show the pot.
        const Vantage still = risenBy(risen == 0 && m_story.pocket ? 0 : 1);
        m_takes = {{m_playback->startTime(), m_playback->endTime(), still, still}};
        return;
    }
    constexpr double quickestLift = 0.35; // s
    constexpr double slowestLift = 1.2;
    const double due = (contactInView && m_story.pocket ? m_story.arrival : m_story.contact) - 0.1;
    const double start =
        std::max(std::min(contactInView ? m_story.contact + contactHold : 0, due - quickestLift), -0.1);
    const double seen = m_story.pocket ? m_story.arrival + 0.5 : m_story.contact + 0.7;
    m_takes = {{start, std::clamp(due, start + 0.15, start + slowestLift), risenBy(0), risenBy(risen)},
               {seen, seen + slowestLift, risenBy(risen), risenBy(1)}};
}

Vantage Director::cueViewAt(double time) const
{
    if (time < m_takes.front().from && !m_brief.reducedMotion) {
        return behindTheCue(m_playback->script().table, m_playback->sceneAt(time).viewpoint, m_brief.stance,
                            m_brief.viewport);
    }
    return (time < m_takes.back().from ? m_takes.front() : m_takes.back()).at(time);
}

/// Behind the pocket, as close and low as still shows both balls without a wide lens.
std::optional<Vantage> Director::pocketCamera(double from, double to) const
{
    constexpr double widestLens = 40; // degrees
    const Pocket& pocket = *m_story.pocket;
    std::vector<Vec3> points = subjects(from, to);
    const Vec2 approach =
        unit(pocket.mouth - placeAt(m_playback->script(), m_story.object, m_story.arrival - 0.2));
    const Vec2 behind = unit(approach + pocket.inward * 0.8);
    points.push_back(withZ(holeCentre(pocket) + behind * 0.06, -0.07));
    points.push_back(withZ(pocket.mouth - behind * 0.8, 0.1)); // Enough of the table to tell where this is
    for (const Vec2 place : {Vec2{0.9, 0.55}, Vec2{1.2, 0.78}, Vec2{1.55, 1.1}}) {
        const Vec3 eye = withZ(pocket.mouth + behind * place.x, place.y);
        const Vantage vantage = framing(eye, points, m_brief.viewport, safeArea);
        if (vantage.fieldOfView <= widestLens && vantage.holds(points, m_brief.viewport, safeArea + 0.05)) {
            return vantage;
        }
    }
    return std::nullopt;
}

/// A cut comes before the cue is drawn back, or after the contact, and never just as the ball arrives.
void Director::planTelevision()
{
    if (!m_story.pocket) {
        return;
    }
    constexpr double shortestRunIn = 0.4; // s
    const Playback::Script& script = m_playback->script();
    double from = std::max(m_story.contact + contactHold, m_story.arrival - 1.6);
    if (m_story.arrival - from < shortestRunIn) {
        if (script.drawnBack) {
            return; // The player is still looking at the picture that they aimed in.
        }
        from = m_playback->startTime();
    }
    double to = m_story.arrival + potHold;
    to = m_playback->endTime() - to < shortestTake ? m_playback->endTime() : to;
    if (const std::optional<Vantage> vantage = pocketCamera(from, to)) {
        m_takes.push_back({from, to, *vantage, *vantage});
    }
}

/// A long pot, or one that came off a cushion or another ball from a good way off.
bool Director::isOutstanding() const
{
    const Playback::Script& script = m_playback->script();
    if (!script.scores || !m_story.drops || m_story.object == Ball::White) {
        return false;
    }
    const Vec2 start = script.before[m_story.object];
    const double direct = distance(start, m_story.pocket->mouth);
    double travelled = 0;
    const Guide::Trail trail = trailOf(script.timeline, m_story.object, 0, m_story.arrival);
    for (const auto& [from, to] : std::views::pairwise(trail)) {
        travelled += distance(from, to);
    }
    const bool isLong = direct > 1.0 && direct + distance(script.before[Ball::White], start) > 2.7;
    return isLong || travelled > direct + 0.5;
}

/// The camera follows from behind the white, and closes on the pocket as far as the white allows.
void Director::planReplay()
{
    constexpr double usualLength = 4.5; // s, as shown
    constexpr double fastest = 0.6;
    const Playback::Script& script = m_playback->script();
    const double to = m_story.arrival + 0.4;
    const double from = std::max(-0.1, m_story.contact - 0.35);
    m_replaySpeed = std::clamp((to - from) / usualLength, 0.3, fastest);
    if (to - from > 1.4 * usualLength * fastest) {
        return; // It was slow enough the first time.
    }

    const auto following = [&](double since, double until, double back, double height) {
        std::vector<Vec3> points = subjects(since, until);
        points.push_back(withZ(holeCentre(*m_story.pocket), 0.08));
        const Vec2 forward = unit(m_story.pocket->mouth - placeAt(script, Ball::White, from));
        const Vec3 hindmost =
            std::ranges::min(points, {}, [&](Vec3 point) { return dot(point.xy(), forward); });
        const Vec2 level =
            m_story.pocket->mouth + forward * dot(hindmost.xy() - m_story.pocket->mouth, forward);
        Vantage vantage =
            framing(withZ(level - forward * back, height), points, m_brief.viewport, safeArea - 0.1);
        vantage.fieldOfView = std::max(vantage.fieldOfView, 14.0);
        return vantage;
    };
    Take take{from, to, following(from, m_story.arrival, 1.3, 0.55),
              following(m_story.arrival - 0.25, to, 1.1, 0.4)};
    const auto keepsBoth = [&] {
        const int steps = static_cast<int>((to - from) / sampleStep) + 1;
        for (int step = 0; step <= steps; ++step) {
            const double time = std::lerp(from, to, 1.0 * step / steps);
            if (!take.at(time).holds(subjects(time, time), m_brief.viewport, safeArea + 0.1)) {
                return false;
            }
        }
        return true;
    };
    constexpr double widestLens = 50; // degrees
    while (std::max(take.first.fieldOfView, take.last.fieldOfView) < widestLens && !keepsBoth()) {
        take.first.fieldOfView *= 1.08;
        take.last.fieldOfView *= 1.08;
    }
    if (std::max(take.first.fieldOfView, take.last.fieldOfView) >= widestLens) {
        take.first = take.last = mainCamera(script.table, m_brief.viewport);
    }
    m_replay = take;
}

} // namespace snooker
