#pragma once

#include "core/store/profile_store.h"

#include <set>

namespace snooker {

/// All that a database holds besides its games. It is small, so it is read and compared whole.
struct Ledger {
    People people;
    std::map<qint64, Row> scores; ///< Those that belong to no game, by id.
    std::map<std::pair<QString, ProfileId>, int> drillBests;
    std::set<qint64> deleted;

    /// These take a row of a table, and pass over one that makes no sense.
    void addScore(const Row& row);
    void addDrillBest(const Row& row);

    /// What this holds and another lacks, or holds in an older version.
    Ledger newsFor(const Ledger& other) const;
    /// How many profiles, scores and drill bests it holds.
    int size() const;
    /// Adds it to a database. Nothing is deleted: that is only noted.
    void addTo(Database& database) const;
};

} // namespace snooker
