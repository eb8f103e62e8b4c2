#include "ui/services/roster.h"

namespace snooker {

Roster::Roster(Settings& settings, Store& store)
    : m_settings(settings), m_store(store), m_seats{settings.seat(0), settings.seat(1)}
{
    std::ranges::for_each(m_seats, [this](const Profile& profile) { keep(profile); });
    for (const Profile& profile : settings.versionOneProfiles()) {
        keep(profile);
        store.write([profile](Records& records) { records.profiles.save(profile); });
    }
    settleSeats();
    store.watch(
        this, [](Records& records) { return records.profiles.all(); },
        [this](const People& stored) { adopt(stored); });
}

std::vector<Profile> Roster::everyone() const
{
    std::vector<Profile> people;
    for (const auto& [id, stored] : m_people.byId) {
        if (stored.isActive()) {
            people.push_back(stored.profile);
        }
    }
    std::ranges::sort(people, [](const Profile& a, const Profile& b) {
        return a.isGuest() != b.isGuest() ? b.isGuest()
                                          : nameKey(a.name).localeAwareCompare(nameKey(b.name)) < 0;
    });
    return people;
}

std::optional<Profile> Roster::find(ProfileId id) const
{
    const Profile* profile = m_people.find(id);
    return profile ? std::optional(*profile) : std::nullopt;
}

std::optional<Profile> Roster::findByName(const QString& name) const
{
    const QString key = nameKey(name);
    for (const auto& [id, stored] : m_people.byId) {
        if (stored.isActive() && nameKey(stored.profile.name) == key) {
            return stored.profile;
        }
    }
    return std::nullopt;
}

Profile Roster::of(const Player& player) const
{
    return m_people.of(player);
}

CueColour Roster::cueOf(const Player& player) const
{
    return player.computer ? CueColour::Black : of(player).cue;
}

Portrait Roster::portraitOf(const Player& player) const
{
    return portraitAmong(m_people, player);
}

MatchSetup Roster::withSeats(MatchSetup setup) const
{
    for (const int seat : setup.seatsOfPeople()) {
        setup.players[seat].profile = m_seats[seat].id;
    }
    return updated(setup);
}

Profile Roster::enrol(const QString& name, int seat)
{
    if (const std::optional<Profile> known = findByName(name)) {
        return *known;
    }
    Profile profile = Profile::named(ProfileId{freshId()}, name);
    profile.cue = m_seats[seat].cue;
    profile.controls = m_seats[seat].controls;
    update(profile);
    return *find(profile.id);
}

void Roster::seat(int seat, ProfileId id)
{
    if (m_seats[opponentOf(seat)].id == id) {
        m_seats[opponentOf(seat)] = m_seats[seat];
    }
    m_seats[seat] = find(id).value_or(m_seats[seat]);
    settleSeats();
}

void Roster::update(Profile profile)
{
    if (const std::optional<Profile> namesake = findByName(profile.name);
        namesake && namesake->id != profile.id) {
        merge(profile.id, namesake->id);
        return;
    }
    const auto known = m_people.byId.find(profile.id);
    const Profile before = known == m_people.byId.end() ? profile : known->second.profile;
    profile.changed = before.changed;
    profile.touch();
    keep(profile);
    m_store.write([before, profile](Records& records) { records.profiles.amend(before, profile); });
    settleSeats();
}

void Roster::merge(ProfileId from, ProfileId into)
{
    const std::optional<Profile> leaving = find(from);
    const std::optional<Profile> staying = find(into);
    if (leaving && staying) {
        m_store.write([leaving = *leaving, staying = *staying](Records& records) {
            records.profiles.save(leaving); // A guest who has not played may not be stored yet.
            records.profiles.save(staying);
            records.profiles.merge(leaving.id, staying.id);
        });
        passOn(leaving->id, staying->id);
    }
}

void Roster::remove(ProfileId id)
{
    if (const std::optional<Profile> leaving = find(id)) {
        m_store.write([leaving = *leaving](Records& records) {
            records.profiles.save(leaving);
            records.profiles.remove(leaving.id);
        });
        passOn(leaving->id, std::nullopt);
    }
}

void Roster::adopt(const People& stored)
{
    const auto isStored = [&](const Profile& profile) {
        const auto found = stored.byId.find(profile.id);
        return found != stored.byId.end() && found->second.profile.changed >= profile.changed;
    };
    if (std::ranges::all_of(m_settings.versionOneProfiles(), isStored)) {
        m_settings.forgetVersionOne();
    }

    const People before = std::exchange(m_people, stored);
    for (const auto& [id, own] : before.byId) {
        if (!isStored(own.profile)) {
            m_people.byId.insert_or_assign(id, own);
        }
    }
    for (const Profile& seated : m_seats) {
        // The store lacks it if it has been lost, or if the last run ended before it could be written.
        const auto isNamesake = [&](const auto& other) {
            return other.second.isActive() && nameKey(other.second.profile.name) == nameKey(seated.name);
        };
        if (!isStored(seated) && (seated.changed > 0 || std::ranges::any_of(stored.byId, isNamesake))) {
            m_store.write([seated](Records& records) { records.profiles.save(seated); });
        }
    }
    if (m_people != before) {
        settleSeats();
    }
}

/// Unless as late a version is known.
void Roster::keep(const Profile& profile)
{
    Profile& known =
        m_people.byId.try_emplace(profile.id, StoredProfile{profile, profile.id}).first->second.profile;
    known = profile.changed > known.changed ? profile : known;
}

void Roster::passOn(ProfileId from, std::optional<ProfileId> to)
{
    for (auto& [id, stored] : m_people.byId) {
        if (stored.owner == from) {
            stored.owner = to;
            ++stored.profile.changed; // Holds until the store's own change, which is later, comes back.
        }
    }
    settleSeats();
}

Profile Roster::guestOtherThan(ProfileId taken, int seat)
{
    const std::optional<Profile> usual = findByName(guestName(seat));
    const QString name = guestName(usual && usual->id == taken ? opponentOf(seat) : seat);
    Profile guest = findByName(name).value_or(Profile::named(ProfileId{freshId()}, name));
    keep(guest);
    return guest;
}

void Roster::settleSeats()
{
    for (const int seat : {0, 1}) {
        const std::optional<Profile> person = find(m_seats[seat].id);
        const bool usable = person && (seat == 0 || person->id != m_seats[0].id);
        m_seats[seat] = usable ? *person : guestOtherThan(m_seats[opponentOf(seat)].id, seat);
        m_settings.setSeat(seat, m_seats[seat]);
    }
    emit changed();
}

} // namespace snooker
