#include "ui/kit/settings.h"

#include "core/formats/match_json.h"
#include "core/games/snooker/casual/casual.h"
#include "core/store/ids.h"

#include <QRandomGenerator>
#include <QUrl>

namespace snooker {
namespace {

constexpr int formatVersion = 2;

void read(const QVariant& stored, bool& value)
{
    value = stored.isValid() ? stored.toString().compare("true", Qt::CaseInsensitive) == 0 : value;
}

void read(const QVariant& stored, int& percent)
{
    bool valid = false;
    const int number = stored.toInt(&valid);
    percent = valid ? std::clamp(number, 0, 100) : percent;
}

template <typename Enum>
void read(const QVariant& stored, Enum& value)
{
    value = fromName<Enum>(stored.toString()).value_or(value);
}

template <typename Value>
QVariant written(Value value)
{
    if constexpr (std::is_enum_v<Value>) {
        return nameOf(value);
    } else {
        return value;
    }
}

template <typename Visit>
void forEachPreference(Preferences& preferences, Visit visit)
{
    visit("cloth", preferences.cloth);
    visit("venue", preferences.venue);
    visit("view", preferences.view);
    visit("cueZoom", preferences.cueZoom);
    visit("cueHeight", preferences.cueHeight);
    visit("language", preferences.language);
    visit("fastVisits", preferences.fastVisits);
    visit("ballValues", preferences.ballValues);
    visit("reducedMotion", preferences.reducedMotion);
    visit("fullScreen", preferences.fullScreen);
    visit("muted", preferences.muted);
    visit("effectsVolume", preferences.effectsVolume);
    visit("musicVolume", preferences.musicVolume);
}

QString seatGroup(int seat)
{
    return QString("seat%1").arg(seat + 1);
}

MatchSetup defaultSetup(Lineup lineup)
{
    MatchSetup setup;
    if (lineup == Lineup::Solo) {
        setup.rules.game = &usualGameFor(1);
    } else if (lineup == Lineup::Versus) {
        setup.rules.game = &gameOf<Casual>();
    } else if (lineup == Lineup::Computer) {
        setup.players[1].computer = Computer{Level::Beginner};
    } else if (lineup == Lineup::Watch) {
        setup.table = TablePreset::Tournament;
        setup.players = {Player{.computer = Computer{Level::Champion}},
                         Player{.computer = Computer{Level::Professional}}};
    }
    return setup;
}

bool sameSeating(const MatchSetup& a, const MatchSetup& b)
{
    const auto isComputer = [](const Player& player) { return player.computer.has_value(); };
    return a.isForOne() == b.isForOne() &&
           std::ranges::equal(a.players, b.players, {}, isComputer, isComputer);
}

MatchSetup storedOr(const MatchSetup& fallback, const QString& json)
{
    try {
        const MatchSetup stored = readSetup(Field::parse(json.toUtf8()));
        return sameSeating(stored, fallback) ? stored : fallback;
    } catch (const DataError&) {
        return fallback;
    }
}

} // namespace

Settings::Settings(const QString& path) : m_file(path)
{
    if (!m_file.value("version").isValid()) {
        m_file.set("version", formatVersion);
    }
    forEachPreference(m_preferences, [&](const char* key, auto& value) { read(m_file.value(key), value); });
}

void Settings::setPreferences(const Preferences& preferences)
{
    if (preferences != m_preferences) {
        QVariantMap before;
        forEachPreference(m_preferences, [&](const char* key, auto value) { before[key] = written(value); });
        m_preferences = preferences;
        forEachPreference(m_preferences, [&](const char* key, auto value) {
            if (written(value) != before[key]) {
                m_file.set(key, written(value));
            }
        });
        emit changed();
    }
}

Profile Settings::seat(int seat) const
{
    Row stored;
    for (const QString& key : m_file.group(seatGroup(seat)).keys()) {
        stored[key.toLower()] = m_file.value(seatGroup(seat) + '/' + key);
    }
    const QString name = tidyName(stored.value("name").toString());
    if (!stored.contains("id") && m_file.value("version").toInt() == 1) {
        return versionOneProfile(name.isEmpty() ? guestName(seat) : name, seat);
    }
    return Profile::fromRow(stored, Profile::named(ProfileId{freshId()}, guestName(seat)));
}

void Settings::setSeat(int seat, const Profile& profile)
{
    const Row row = profile.toRow();
    for (const auto& [key, value] : row.asKeyValueRange()) {
        m_file.set(seatGroup(seat) + '/' + key, value.toString());
    }
}

ProfileId Settings::signer() const
{
    const QString versionOne = tidyName(m_file.value("signature").toString());
    return versionOne.isEmpty() ? idOf<ProfileId>(m_file.value("signer"))
                                : Profile::fromVersionOne(versionOne).id;
}

void Settings::setSigner(ProfileId id)
{
    m_file.set("signer", toSql(id));
    m_file.set("signature", {});
}

std::vector<Profile> Settings::versionOneProfiles() const
{
    std::vector<Profile> profiles;
    if (m_file.value("version").toInt() == 1) {
        profiles = {seat(0), seat(1)};
        for (const QString& key : m_file.group("cues").keys()) {
            if (const QString name = tidyName(QUrl::fromPercentEncoding(key.toLatin1())); !name.isEmpty()) {
                profiles.push_back(versionOneProfile(name, std::nullopt));
            }
        }
    }
    return profiles;
}

void Settings::forgetVersionOne()
{
    if (m_file.value("version").toInt() == 1) {
        for (const QString& key : m_file.group("cues").keys()) {
            m_file.set("cues/" + key, {});
        }
        m_file.set("guide", {});
        m_file.set("elevationControl", {});
        m_file.set("version", formatVersion);
    }
}

/// Version 1 had one guide for everyone, and a cue for each name or else each seat.
Profile Settings::versionOneProfile(const QString& name, std::optional<int> seat) const
{
    Profile profile = Profile::fromVersionOne(name);
    if (seat) {
        read(m_file.value(seatGroup(*seat) + "/cue"), profile.cue);
    }
    read(m_file.value("cues/" + QString::fromLatin1(name.toUtf8().toPercentEncoding())), profile.cue);
    read(m_file.value("guide"), profile.controls.guide);
    read(m_file.value("elevationControl"), profile.controls.elevation);
    profile.changed = 1; // Later than one that is known only from the old database.
    return profile;
}

MatchSetup Settings::setupFor(Lineup lineup) const
{
    MatchSetup setup = storedOr(defaultSetup(lineup), m_file.value("setups/" + nameOf(lineup)).toString());
    setup.seed = freshSeed();
    setup.breaker = static_cast<int>(freshSeed() % setup.playerCount());
    return setup;
}

void Settings::rememberSetup(Lineup lineup, const MatchSetup& setup)
{
    m_file.set("setups/" + nameOf(lineup), QString::fromUtf8(compactJson(toJson(setup))));
}

std::uint64_t freshSeed()
{
    return QRandomGenerator::global()->generate64();
}

} // namespace snooker
