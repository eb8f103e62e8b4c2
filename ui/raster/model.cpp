#include "ui/raster/model.h"

#include "ui/raster/frustum.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace snooker::raster {
namespace {

/// Indices into a pool of faces.
using FaceList = std::vector<std::size_t>;

struct Box {
    Vec3 low;
    Vec3 high;
};

Box boxRound(const FaceList& list, const std::deque<Face>& pool)
{
    Box box{pool[list[0]].polygon[0], pool[list[0]].polygon[0]};
    for (const std::size_t face : list) {
        for (const auto [x, y, z] : pool[face].polygon) {
            box.low = {std::min(box.low.x, x), std::min(box.low.y, y), std::min(box.low.z, z)};
            box.high = {std::max(box.high.x, x), std::max(box.high.y, y), std::max(box.high.z, z)};
        }
    }
    return box;
}

/// Judged on a sample of the faces. A plane that would take none of them away is of no use.
int costOfCutting(const Plane& plane, const FaceList& list, const std::deque<Face>& pool)
{
    constexpr std::size_t sampleSize = 60;
    constexpr int costOfASplit = 16;
    std::array<int, 4> counts{};
    for (std::size_t i = 0; i < list.size(); i += 1 + list.size() / sampleSize) {
        ++counts[std::to_underlying(sideOf(pool[list[i]].polygon, plane))];
    }
    const auto [level, front, back, both] = counts;
    return level == 0 && (front == 0 || back == 0) ? std::numeric_limits<int>::max()
                                                   : costOfASplit * both + std::abs(front - back) - level;
}

/// The best of some faces' own planes, and of upright and level ones through their corners.
Plane bestCut(const FaceList& list, const std::deque<Face>& pool)
{
    const std::size_t tries = std::min<std::size_t>(list.size(), 12);
    Plane best = pool[list[0]].panel->plane;
    int least = std::numeric_limits<int>::max();
    const auto consider = [&](const Plane& plane) {
        if (const int cost = costOfCutting(plane, list, pool); cost < least) {
            least = cost;
            best = plane;
        }
    };
    for (std::size_t i = 0; i < tries; ++i) {
        const Face& face = pool[list[(2 * i + 1) * list.size() / (2 * tries)]];
        consider(face.panel->plane);
        if (list.size() > tries) {
            for (const Vec3 axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}) {
                consider(Plane::through(face.polygon[0], axis));
            }
        }
    }
    return best;
}

} // namespace

Palette::Palette(Vec3 contrast)
{
    const Floats swing{static_cast<float>(contrast.z), static_cast<float>(contrast.y),
                       static_cast<float>(contrast.x), 0};
    gain += swing;
    for (std::size_t grey = 0; grey < tints.size(); ++grey) {
        const Ints tint =
            toInts((1 + swing * spread(static_cast<double>(grey) / 127.5 - 1)) / gain * 255 + 0.5F);
        tints[grey] = qRgb(tint[2], tint[1], tint[0]);
    }
}

std::optional<Panel> Panel::of(const std::array<Vertex, 4>& vertices, const Surface* surface)
{
    const auto to = [&](std::size_t vertex) { return vertices[vertex].position - vertices[0].position; };
    const Vec3 normal = cross(to(1), to(2));
    if (length(normal) < 1e-9) {
        return std::nullopt;
    }
    const std::array rulers{cross(to(2), normal) / dot(normal, normal),
                            cross(normal, to(1)) / dot(normal, normal)};
    const Panel panel{vertices,
                      Plane::through(vertices[0].position, unit(normal)),
                      rulers,
                      {dot(to(3), rulers[0]), dot(to(3), rulers[1])},
                      surface};
    const auto [first, second] = panel.sharesOfFourth;
    const bool isConvex = first > 0.01 && second > 0.01 && first + second > 1.01;
    return isConvex && sideOf({vertices[3].position}, panel.plane) == Side::Level ? std::optional(panel)
                                                                                  : std::nullopt;
}

std::optional<Panel> Panel::ofTriangle(const Vertex& first, const Vertex& second, const Vertex& third,
                                       const Surface* surface)
{
    const auto opposite = [&](auto member) { return second.*member + third.*member - first.*member; };
    return of(
        {first,
         second,
         third,
         {opposite(&Vertex::position), second.normal, opposite(&Vertex::colour), opposite(&Vertex::place)}},
        surface);
}

Model::Model(Mesh mesh) : m_mesh(std::move(mesh)), m_nodes(1)
{
    std::deque<Face> pool(m_mesh.faces.begin(), m_mesh.faces.end());
    m_mesh.faces.clear();
    std::vector<std::pair<std::size_t, FaceList>> waiting{{0, FaceList(pool.size())}};
    std::ranges::iota(waiting[0].second, 0);
    const auto branch = [&](FaceList list) -> std::optional<std::size_t> {
        if (list.empty()) {
            return std::nullopt;
        }
        waiting.emplace_back(m_nodes.size(), std::move(list));
        m_nodes.emplace_back();
        return waiting.back().first;
    };
    while (!waiting.empty()) {
        const auto [index, list] = std::move(waiting.back());
        waiting.pop_back();
        const auto [low, high] = boxRound(list, pool);
        Node node{bestCut(list, pool), (low + high) / 2, length(high - low) / 2, m_mesh.faces.size()};
        FaceList front;
        FaceList back;
        for (const std::size_t face : list) {
            const Side side = sideOf(pool[face].polygon, node.plane);
            if (side == Side::Level) {
                m_mesh.faces.push_back(pool[face]);
            } else if (side == Side::Both) {
                const Halves halves = split(pool[face].polygon, node.plane);
                pool[face].polygon = halves.front;
                front.push_back(face);
                back.push_back(pool.size());
                pool.push_back({halves.back, pool[face].panel});
            } else {
                (side == Side::Front ? front : back).push_back(face);
            }
        }
        const auto backward = std::ranges::stable_partition(
            std::span(m_mesh.faces).subspan(node.firstFace),
            [&](const Face& face) { return dot(face.panel->plane.normal, node.plane.normal) > 0; });
        node.endOfFaces = m_mesh.faces.size();
        node.firstBackward = node.endOfFaces - backward.size();
        node.front = branch(std::move(front));
        node.back = branch(std::move(back));
        m_nodes[index] = node;
    }
}

std::vector<const Face*> Model::facesSeenBy(const Frustum& frustum) const
{
    const Vec3 eye = frustum.camera().eye();
    std::vector<const Face*> seen;
    std::vector<const Node*> passed;
    std::optional<std::size_t> next = 0;
    while (true) {
        while (next && frustum.mayHold(m_nodes[*next].centre, m_nodes[*next].radius)) {
            const Node& node = *passed.emplace_back(&m_nodes[*next]);
            next = node.plane.heightOf(eye) > 0 ? node.front : node.back;
        }
        if (passed.empty()) {
            return seen;
        }
        const Node& node = *passed.back();
        passed.pop_back();
        const bool inFront = node.plane.heightOf(eye) > 0;
        const std::size_t end = inFront ? node.firstBackward : node.endOfFaces;
        for (std::size_t face = inFront ? node.firstFace : node.firstBackward; face < end; ++face) {
            seen.push_back(&m_mesh.faces[face]);
        }
        next = inFront ? node.back : node.front;
    }
}

} // namespace snooker::raster
