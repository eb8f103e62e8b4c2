#pragma once

#include "core/geometry/vector.h"

#include <QColor>
#include <QPointF>

#include <functional>
#include <optional>

class QPainter;

namespace snooker::arcade {

/// Short-lived marks where something has happened: a few words that float up, in a burst of sparks.
class Sparkles {
public:
    /// Where a place in the game is on the screen, if anywhere.
    using Locate = std::function<std::optional<QPointF>(Vec3)>;

    struct Mark {
        Vec3 place;
        QString text;
        QColor colour;
        int sparks = 0;
        double age = 0; ///< s
    };

    void add(const Mark& mark) { m_marks.push_back(mark); }
    void advance(double seconds);
    bool isEmpty() const { return m_marks.empty(); }
    /// With reduced motion the words stay where they are, and there are no sparks.
    void paint(QPainter& painter, double scale, bool reducedMotion, const Locate& locate) const;

private:
    std::vector<Mark> m_marks;
};

} // namespace snooker::arcade
