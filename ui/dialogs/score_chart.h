#pragma once

#include "core/match/match.h"

#include <QWidget>

namespace snooker {

/// Each player's score, stroke by stroke, through one or more frames.
class ScoreChart : public QWidget {
    Q_OBJECT

public:
    ScoreChart(std::span<const Frame> frames, int players);

    static QColor colourOf(int seat);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<std::vector<std::array<int, 2>>> m_frames;
    int m_players;
};

} // namespace snooker
