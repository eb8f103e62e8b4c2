#include "core/store/profile_store.h"

#include "core/store/match_record.h"
#include "core/store/seal.h"

#include <set>

namespace snooker {
namespace {

/// Follows mergers to their end. Those that two databases made apart may form a chain, or even a ring.
std::optional<ProfileId> lastOwner(const People& people, ProfileId id)
{
    std::set<ProfileId> passed;
    while (passed.insert(id).second) {
        const auto found = people.byId.find(id);
        if (found == people.byId.end()) {
            return *passed.begin();
        }
        if (!found->second.owner || found->second.isActive()) {
            return found->second.owner;
        }
        id = *found->second.owner;
    }
    return *passed.begin();
}

} // namespace

StoredProfile StoredProfile::fromRow(const Row& row)
{
    return {Profile::fromRow(row, {.name = guestName(0)}),
            row.contains("owner") ? std::optional(idOf<ProfileId>(row["owner"])) : std::nullopt};
}

Row StoredProfile::toRow() const
{
    Row row = profile.toRow();
    row["owner"] = owner ? toSql(*owner) : QVariant();
    return sealed(row);
}

const Profile* People::find(ProfileId id) const
{
    const auto alias = byId.find(id);
    const auto own =
        alias != byId.end() && alias->second.owner ? byId.find(*alias->second.owner) : byId.end();
    return own == byId.end() ? nullptr : &own->second.profile;
}

Profile People::of(const Player& player) const
{
    if (const Profile* person = find(player.profile)) {
        return *person;
    }
    const auto removed = byId.find(player.profile);
    return removed != byId.end() ? removed->second.profile
                                 : Profile::named(player.profile, QString::fromStdString(player.name));
}

MatchSetup People::updated(MatchSetup setup) const
{
    for (Player& player : setup.players) {
        if (const Profile* profile = find(player.profile)) {
            player.profile = profile->id;
            player.name = profile->name.toStdString();
        }
    }
    return setup;
}

People ProfileStore::all()
{
    People people;
    for (const Row& row : m_database.select("SELECT * FROM players")) {
        checkSeal(m_database, row);
        people.byId.emplace(idOf<ProfileId>(row["id"]), StoredProfile::fromRow(row));
    }
    return people;
}

void ProfileStore::save(const Profile& profile)
{
    m_database.transaction([&] {
        const People people = all();
        const auto stored = people.byId.find(profile.id);
        if (stored == people.byId.end()) {
            m_database.put("players", StoredProfile{profile, profile.id}.toRow());
        } else if (profile.changed > stored->second.profile.changed) {
            m_database.put("players", StoredProfile{profile, stored->second.owner}.toRow());
        }
        unify();
    });
}

void ProfileStore::amend(const Profile& before, const Profile& after)
{
    m_database.transaction([&] {
        const People people = all();
        const auto stored = people.byId.find(after.id);
        if (stored == people.byId.end() || stored->second.profile.changed <= before.changed) {
            save(after);
            return;
        }
        Row row = stored->second.profile.toRow();
        const Row was = before.toRow();
        const Row now = after.toRow();
        for (const auto& [column, value] : now.asKeyValueRange()) {
            row[column] = value == was[column] ? row[column] : value;
        }
        Profile amended = Profile::fromRow(row, after);
        amended.changed = std::max(after.changed, stored->second.profile.changed + 1);
        save(amended);
    });
}

void ProfileStore::admit(const MatchSetup& setup)
{
    for (const int seat : setup.seatsOfPeople()) {
        const Player& player = setup.players[seat];
        if (m_database.value("SELECT id FROM players WHERE id = ?", {toSql(player.profile)}).isNull()) {
            save(Profile::named(player.profile, QString::fromStdString(player.name)));
        }
    }
}

void ProfileStore::merge(ProfileId from, ProfileId into)
{
    m_database.transaction([&] {
        const People people = all();
        if (people.find(from) && people.find(into)) {
            passOn(people.find(from)->id, people.find(into)->id);
        }
    });
}

void ProfileStore::remove(ProfileId id)
{
    m_database.transaction([&] {
        const QString theirs =
            QString("(SELECT player FROM people WHERE profile = %1)").arg(toSql(id).toString());
        const QString others =
            QString("(SELECT player FROM people WHERE profile != %1)").arg(toSql(id).toString());
        deleteMatches(m_database, QString("(player0 IN %1 OR player1 IN %1) AND "
                                          "NOT (coalesce(player0, 0) IN %2 OR coalesce(player1, 0) IN %2)")
                                      .arg(theirs, others));
        deleteLooseScores(m_database, "player IN " + theirs);
        passOn(id, std::nullopt);
    });
}

void ProfileStore::unify()
{
    const People people = all();
    for (const auto& [id, stored] : people.byId) {
        if (const std::optional<ProfileId> owner = lastOwner(people, id); owner != stored.owner) {
            setOwner(stored, owner);
        }
    }
    std::map<QString, ProfileId> earliest;
    for (const auto& [id, stored] : all().byId) {
        if (stored.isActive()) {
            passOn(id, earliest.emplace(nameKey(stored.profile.name), id).first->second);
        }
    }
}

void ProfileStore::setOwner(StoredProfile stored, std::optional<ProfileId> owner)
{
    stored.owner = owner;
    stored.profile.touch();
    m_database.put("players", stored.toRow());
}

void ProfileStore::passOn(ProfileId from, std::optional<ProfileId> to)
{
    if (from == to) {
        return;
    }
    for (const Row& row : m_database.select("SELECT * FROM players WHERE owner = ?", {toSql(from)})) {
        setOwner(StoredProfile::fromRow(row), to);
    }
}

} // namespace snooker
