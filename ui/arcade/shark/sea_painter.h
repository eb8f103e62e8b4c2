#pragma once

#include "ui/arcade/shark/shark_art.h"

#include <QImage>

namespace snooker::arcade {

/// Paints a game of Shark. It keeps the seabed, fish and bubble as pictures at the size last asked for.
class SeaPainter {
public:
    /// The box has the shape of the sea. With `stillWater`, the scenery does not move.
    void paint(QPainter& painter, const QRectF& box, const SharkGame& game, const SharkPose& pose,
               bool stillWater = false);
    /// A row of the eight kinds of fish with their worth, over the sea that was painted last.
    void paintLegend(QPainter& painter, const QRectF& box) const;

private:
    static constexpr int strokeFrames = 10;

    void prepare(QSize pixels, double pixelRatio);
    void paintFish(QPainter& painter, const Fish& fish, double seconds) const;

    QImage m_seabed;
    QImage m_bubble;
    std::array<std::array<QImage, strokeFrames>, speciesCount> m_fish;
    double m_pixelsPerUnit = 1;
};

} // namespace snooker::arcade
