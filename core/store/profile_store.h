#pragma once

#include "core/store/profile.h"

#include <map>

namespace snooker {

/// A profile's row. It outlasts a merger or removal, because games refer to it.
struct StoredProfile {
    Profile profile;
    std::optional<ProfileId> owner; ///< Itself, or the one that it was merged into; nothing once removed.

    static StoredProfile fromRow(const Row& row);
    Row toRow() const;
    bool isActive() const { return owner == profile.id; }

    friend bool operator==(const StoredProfile&, const StoredProfile&) = default;
};

/// Every profile that there has been.
struct People {
    std::map<ProfileId, StoredProfile> byId;

    /// Who an id stands for now; null if they are unknown or have been removed.
    const Profile* find(ProfileId id) const;
    /// Someone in a game, as they are now or were when they were removed.
    Profile of(const Player& player) const;
    /// Gives each person in a game the id and name that they have now.
    MatchSetup updated(MatchSetup setup) const;

    friend bool operator==(const People&, const People&) = default;
};

class ProfileStore {
public:
    explicit ProfileStore(Database& database) : m_database(database) {}

    People all();
    /// Adds or changes a profile, unless a later version of it is stored. Namesakes become one person.
    void save(const Profile& profile);
    /// Saves only what differs between two versions, because another copy of the program may have changed the
    /// rest.
    void amend(const Profile& before, const Profile& after);
    /// Adds anyone in a game who is not stored yet.
    void admit(const MatchSetup& setup);
    /// Everything of `from` becomes `into`'s.
    void merge(ProfileId from, ProfileId into);
    /// Deletes a person's scores and games, except those against someone who remains.
    void remove(ProfileId id);
    /// Merges namesakes, as two databases or two copies of the program may have made.
    void unify();

private:
    void setOwner(StoredProfile stored, std::optional<ProfileId> owner);
    void passOn(ProfileId from, std::optional<ProfileId> to);

    Database& m_database;
};

} // namespace snooker
