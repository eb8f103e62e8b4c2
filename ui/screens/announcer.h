#pragma once

#include "core/match/crowd.h"
#include "ui/kit/commentary.h"
#include "ui/services/services.h"

namespace snooker {

class CaptionBoard;
class TablePanel;

/// All that goes with a move on a panel, live or in a replay: its cueing, the crowd, and the captions. Each
/// function speaks of the last of some moves.
class Announcer : public QObject {
    Q_OBJECT

public:
    Announcer(TablePanel& panel, const Services& services);

    /// The panel has begun to show the stroke. The crowd answers as it gets to each moment.
    void followStroke(const MatchSetup& setup, std::span<const Move> moves);
    /// The move is over, whether or not it was followed.
    void announce(const MatchSetup& setup, std::span<const Move> moves);
    /// The move has been skipped, so only a milestone is marked.
    void passOver(const MatchSetup& setup, std::span<const Move> moves);
    /// A notice is about the program, and is no part of the broadcast.
    void giveNotice(const Caption& notice);
    void dismissNotice();
    void dismissCaptions();

private:
    void celebrate(const MatchSetup& setup, std::span<const Move> moves);
    void reactUntil(double shotTime);
    void put(const std::vector<Caption>& captions);

    TablePanel& m_panel;
    Services m_services;
    CaptionBoard* m_board;
    std::optional<std::vector<Reaction>> m_awaited; ///< Nothing unless a stroke is being followed.
    bool m_noticeIsLatest = false;
};

} // namespace snooker
