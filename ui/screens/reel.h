#pragma once

#include "core/match/match.h"
#include "ui/hud/timeline_bar.h"
#include "ui/render/playback.h"

#include <QCoreApplication>

namespace snooker {

/// The strokes of one frame, laid end to end in time. They are counted from 0, and the one past the last is
/// the table as the frame ended. The match must outlive it.
class Reel {
    Q_DECLARE_TR_FUNCTIONS(Reel)

public:
    struct Place {
        std::size_t stroke = 0;
        double shotTime = Playback::usualStartTime();
    };

    Reel(const Match& match, int frame);

    std::size_t size() const { return m_strokes.size() - 1; }
    /// A stroke's index among the moves of the match.
    std::size_t moveOf(std::size_t stroke) const { return m_strokes[stroke].move; }
    bool isHighlight(std::size_t stroke) const { return m_strokes[stroke].highlight; }

    // Positions are in milliseconds.
    int length() const { return m_strokes.back().start; }
    int positionOf(Place place) const;
    Place placeAt(int position) const;
    std::vector<TimelineBar::Mark> marks() const;

private:
    struct Stretch {
        std::size_t move = 0;
        int start = 0;
        bool highlight = false;
    };

    /// Where a move begins. Any but a stroke takes no time.
    int startOf(std::size_t move) const;

    const Match* m_match;
    std::size_t m_firstMove = 0;
    std::vector<Stretch> m_strokes;
};

} // namespace snooker
