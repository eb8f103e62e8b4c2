#include "core/formats/timeline_codec.h"

#include "core/physics/sweeps.h"

#include <QtEndian>

#include <ranges>
#include <utility>

namespace snooker {
namespace {

// The bytes are little-endian floats: a count of segments, the segments, and then the impacts.
constexpr std::size_t segmentWidth = 12;
constexpr std::size_t impactWidth = 4;
constexpr float longestShot = 600; // s
constexpr float largestValue = 1e7;

bool isIndex(float value, std::size_t count)
{
    return value >= 0 && value < static_cast<float>(count) && value == std::trunc(value);
}

template <typename Enum>
Enum asEnum(float value)
{
    return static_cast<Enum>(static_cast<int>(value));
}

std::optional<Segment> readSegment(std::span<const float> v)
{
    constexpr float furthest = 2; // m from the centre, along either axis
    if (!isIndex(v[0], ballCount) || v[1] < 0 || v[1] > longestShot || !isIndex(v[2], 3) ||
        std::max(std::abs(v[3]), std::abs(v[4])) > furthest) {
        return std::nullopt;
    }
    return Segment{asEnum<Ball>(v[0]),
                   v[1],
                   asEnum<Phase>(v[2]),
                   {{v[3], v[4]}, {v[5], v[6]}, {v[7], v[8]}},
                   {v[9], v[10], v[11]}};
}

/// One that comes after those that a timeline has so far, at the instant that its segment starts.
std::optional<Impact> readImpact(std::span<const float> v, const Timeline& timeline)
{
    if (v.size() < impactWidth || !isIndex(v[0], 3)) {
        return std::nullopt;
    }
    const auto kind = asEnum<ImpactKind>(v[0]);
    const std::size_t segments = timeline.segments.size();
    if (v[2] < 0 || !isIndex(v[3], segments) || (kind == ImpactKind::Ball && !isIndex(v[3] + 1, segments))) {
        return std::nullopt;
    }
    const Impact impact{kind, v[1], v[2], static_cast<int>(v[3])};
    const bool inOrder = timeline.impacts.empty() || timeline.impacts.back().segment < impact.segment;
    return inOrder && impact.time == timeline.segments[impact.segment].start ? std::optional(impact)
                                                                             : std::nullopt;
}

/// Follows each segment until the ball's next one, its drop, or the end of the shot.
bool staysByTheTable(const Timeline& timeline)
{
    constexpr double furthest = 10; // m; a hull reaches beyond its path
    PerBall<std::optional<double>> until;
    for (const Impact& impact : std::views::reverse(timeline.impacts)) {
        if (impact.kind == ImpactKind::Pot) {
            until[timeline.segments[impact.segment].ball] = impact.time;
        }
    }
    for (const Segment& segment : std::views::reverse(timeline.segments)) {
        const double end = std::exchange(until[segment.ball], segment.start).value_or(timeline.duration());
        const Hull hull = Hull::of(segment.path, end - segment.start);
        if (std::max(length(hull.apex), length(hull.end)) > furthest) {
            return false;
        }
    }
    return true;
}

} // namespace

QByteArray packTimeline(const Timeline& timeline)
{
    std::vector<float> values;
    const auto add = [&](auto... numbers) { (values.push_back(static_cast<float>(numbers)), ...); };
    add(timeline.segments.size());
    for (const auto& [ball, start, phase, path, spin] : timeline.segments) {
        add(indexOf(ball), start, static_cast<int>(phase), path.position.x, path.position.y, path.velocity.x,
            path.velocity.y, path.acceleration.x, path.acceleration.y, spin.x, spin.y, spin.z);
    }
    for (const auto& [kind, time, speed, segment] : timeline.impacts) {
        add(static_cast<int>(kind), time, speed, segment);
    }
    QByteArray bytes(std::ssize(values) * qsizetype{sizeof(float)}, Qt::Uninitialized);
    qToLittleEndian<float>(values.data(), std::ssize(values), bytes.data());
    return bytes;
}

std::optional<Timeline> unpackTimeline(QByteArrayView bytes)
{
    std::vector<float> values(bytes.size() / sizeof(float));
    if (values.empty()) {
        return std::nullopt;
    }
    qFromLittleEndian<float>(bytes.constData(), std::ssize(values), values.data());
    if (!std::ranges::all_of(values, [](float value) { return std::abs(value) < largestValue; }) ||
        !isIndex(values.front(), (values.size() - 1) / segmentWidth + 1)) {
        return std::nullopt;
    }

    Timeline timeline;
    const auto segments = static_cast<std::size_t>(values.front());
    timeline.segments.reserve(segments);
    std::span<const float> rest = std::span(values).subspan(1);
    for (; timeline.segments.size() < segments; rest = rest.subspan(segmentWidth)) {
        const std::optional<Segment> segment = readSegment(rest);
        if (!segment || segment->start < timeline.duration()) {
            return std::nullopt;
        }
        timeline.segments.push_back(*segment);
    }
    for (; !rest.empty(); rest = rest.subspan(impactWidth)) {
        const std::optional<Impact> impact = readImpact(rest, timeline);
        if (!impact) {
            return std::nullopt;
        }
        timeline.impacts.push_back(*impact);
    }
    return staysByTheTable(timeline) ? std::optional(std::move(timeline)) : std::nullopt;
}

} // namespace snooker
