#pragma once

#include "ui/arcade/snake/diorama.h"
#include "ui/arcade/snake/skin.h"

namespace snooker::arcade {

/// Paints the snake in slices, so that each can take its turn among the walls and coins by its distance.
class SnakePainter {
public:
    explicit SnakePainter(const Diorama& scene);

    void paintShadow() const;
    /// Paints the slices that are more remote than this and have not been painted yet.
    void paintBeyond(double remoteness);

private:
    struct Slice {
        Vec3 centre;
        Vec2 forward;
        double radius;
        double behind; ///< Cells from the head, which is the slice at 0.
        Cover cover;
    };

    void paintBody(const Slice& slice) const;
    void paintHead(const Slice& slice) const;
    void paintTongue(const Slice& head) const;
    void paintEye(const Slice& head, double side) const;
    void paintSphere(Vec3 centre, double radius, const QColor& colour) const;

    const Diorama& m_scene;
    std::vector<Slice> m_slices; ///< The nearest first.
};

} // namespace snooker::arcade
