#pragma once

#include "core/match/match.h"
#include "ui/dialogs/canvas.h"

namespace snooker {

/// Each player's score, stroke by stroke, through one or more frames.
class ScoreChart : public Canvas {
    Q_OBJECT

public:
    ScoreChart(std::span<const Frame> frames, int players);

private:
    void paint(QPainter& painter, const QRectF& box) const;

    std::vector<std::vector<std::array<int, 2>>> m_frames;
    int m_players;
};

} // namespace snooker
