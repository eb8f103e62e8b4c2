#pragma once

#include "core/store/match_record.h"
#include "ui/dialogs/listing.h"

namespace snooker {

/// Finished games, each of which opens its replay.
class MatchListing : public Listing {
    Q_OBJECT

public:
    static constexpr int mostRows = 200;

    MatchListing(const QString& name, std::function<void(MatchId)> replay);

    void setGames(const std::vector<MatchSummary>& games);

private:
    static QStringList cellsOf(const MatchSummary& game);
    static QString resultOf(const MatchSummary& game);

    std::function<void(MatchId)> m_replay;
};

} // namespace snooker
