#pragma once

#include "core/store/store.h"
#include "ui/kit/pictures.h"
#include "ui/kit/settings.h"

namespace snooker {

/// The people who play here, and who has each of the two seats. A change shows at once and is stored behind
/// it. The seats are kept in the settings too, so a game can start before the store has answered.
class Roster : public QObject {
    Q_OBJECT

public:
    Roster(Settings& settings, Store& store);

    /// The first seat is also whoever plays alone or practises. The two are never one person.
    const Profile& seated(int seat) const { return m_seats[seat]; }
    /// In order of name.
    std::vector<Profile> everyone() const;
    std::optional<Profile> find(ProfileId id) const;
    std::optional<Profile> findByName(const QString& name) const;
    /// Someone in a game, as they are now.
    Profile of(const Player& player) const;
    CueColour cueOf(const Player& player) const;
    Portrait portraitOf(const Player& player) const;

    /// With the people who have the seats.
    MatchSetup withSeats(MatchSetup setup) const;
    /// With the names that its people have now.
    MatchSetup updated(const MatchSetup& setup) const { return m_people.updated(setup); }

    /// The person of that name. If there is nobody, one is added, with the cue and controls of a seat.
    Profile enrol(const QString& name, int seat);
    /// Someone who has the other seat changes places.
    void seat(int seat, ProfileId id);
    /// A name that someone else has makes the two one.
    void update(Profile profile);
    void merge(ProfileId from, ProfileId into);
    void remove(ProfileId id);

signals:
    void changed();

private:
    void adopt(const People& stored);
    void keep(const Profile& profile);
    void passOn(ProfileId from, std::optional<ProfileId> to);
    Profile guestOtherThan(ProfileId taken, int seat);
    void settleSeats();

    Settings& m_settings;
    Store& m_store;
    People m_people;
    std::array<Profile, 2> m_seats;
};

} // namespace snooker
