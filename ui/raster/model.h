#pragma once

#include "ui/raster/polygon.h"
#include "ui/raster/texture.h"

#include <array>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <span>

namespace snooker::raster {

/// What the shades of a grey texture do to a colour.
struct Palette {
    Palette() = default;
    /// The lightest shade adds this share of each channel, and the darkest takes it away.
    explicit Palette(Vec3 contrast);

    Floats gain{1, 1, 1, 1}; ///< Of blue, green and red, which the tints then take from.
    std::array<QRgb, 256> tints{};
};

struct Surface {
    /// A grey one varies the vertices' colour. A coloured one is tinted by it, with 255 leaving it as it is.
    std::shared_ptr<const Texture> texture;
    Palette palette;
    double sharpness = 1.4; ///< Texels that may fall in one pixel before a smaller copy is read.
    /// Pixels are shaded in pairs where a row crosses fewer texels than this in each. Only a blurred texture
    /// allows many.
    double pairedUpTo = 0;
    double gloss = 0; ///< What the lamp's reflection adds to each channel at its brightest.
    bool takesMarks = false;
};

struct Vertex {
    Vec3 position;
    Vec3 normal;
    Vec3 colour; ///< As lit, from 0 to 255.
    Vec2 place;  ///< In the texture.
};

/// Two triangles in one plane, which share the diagonal from the second vertex to the third. It is seen from
/// the side on which the first three run anticlockwise.
struct Panel {
    /// Nothing if the first three vertices are in line, or if the fourth is not beyond the diagonal in their
    /// plane.
    static std::optional<Panel> of(const std::array<Vertex, 4>& vertices, const Surface* surface);
    static std::optional<Panel> ofTriangle(const Vertex& first, const Vertex& second, const Vertex& third,
                                           const Surface* surface);

    std::array<Vertex, 4> vertices;
    Plane plane;
    /// They measure the way from the first vertex to a point, in shares of the two sides that leave it.
    std::array<Vec3, 2> rulers;
    Vec2 sharesOfFourth;
    const Surface* surface = nullptr;
};

/// A convex part of a panel's plane, shaded as that panel is.
struct Face {
    Polygon polygon;
    const Panel* panel = nullptr;
};

/// Where two faces lie in one plane, the earlier hides the later.
struct Mesh {
    std::deque<Surface> surfaces;
    std::deque<Panel> panels;
    std::vector<Face> faces;
    /// How much of the lamp shows in a mirror at a place, along a reflected ray: from 0 to 1.
    std::function<double(Vec3 place, Vec3 ray)> gleam;
};

class Frustum;

/// A mesh cut into a binary space partition, which gives its faces from near to far for any eye.
class Model {
public:
    explicit Model(Mesh mesh);
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;

    double gleam(Vec3 place, Vec3 ray) const { return m_mesh.gleam(place, ray); }
    /// Those that face the eye and may be in view. None can hide an earlier one.
    std::vector<const Face*> facesSeenBy(const Frustum& frustum) const;

private:
    struct Node {
        Plane plane;
        Vec3 centre; ///< Of a sphere round all that is in and under the node.
        double radius = 0;
        std::size_t firstFace = 0;     ///< Those that lie in the plane.
        std::size_t firstBackward = 0; ///< From here on, they face its back.
        std::size_t endOfFaces = 0;
        std::optional<std::size_t> front;
        std::optional<std::size_t> back;
    };

    Mesh m_mesh;
    std::vector<Node> m_nodes;
};

} // namespace snooker::raster
