#pragma once

#include "core/store/store.h"
#include "ui/dialogs/listing.h"

namespace snooker {

/// Finished games, each of which opens its replay.
class MatchListing : public Listing {
    Q_OBJECT

public:
    struct Contents {
        std::vector<MatchSummary> games;
        People people;
    };

    /// The latest games, of everyone or of one person.
    static Contents read(Records& records, std::optional<ProfileId> person = {});

    MatchListing(const QString& name, std::function<void(MatchId)> replay);

    void setContents(const Contents& contents);

private:
    static QStringList cellsOf(const MatchSummary& game);
    static QString resultOf(const MatchSummary& game);

    std::function<void(MatchId)> m_replay;
};

} // namespace snooker
