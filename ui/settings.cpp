#include "ui/settings.h"

#include "core/formats/match_json.h"

#include <QRandomGenerator>

namespace snooker {
namespace {

constexpr int formatVersion = 1;

void read(const QVariant& stored, bool& value)
{
    value = stored.isValid() ? stored.toString() == "true" : value;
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
    visit("guide", preferences.guide);
    visit("cloth", preferences.cloth);
    visit("language", preferences.language);
    visit("elevationControl", preferences.elevationControl);
    visit("ballValues", preferences.ballValues);
    visit("reducedMotion", preferences.reducedMotion);
    visit("fullScreen", preferences.fullScreen);
    visit("muted", preferences.muted);
    visit("effectsVolume", preferences.effectsVolume);
    visit("musicVolume", preferences.musicVolume);
}

QString seatKey(int seat, const char* field)
{
    return QString("seat%1/%2").arg(seat + 1).arg(field);
}

/// A slash in a name would otherwise start a group.
QString cueKey(const QString& name)
{
    return "cues/" + QString::fromLatin1(name.toUtf8().toPercentEncoding());
}

MatchSetup defaultSetup(GameKind kind)
{
    MatchSetup setup;
    if (kind == GameKind::Solo) {
        setup.rules.set = RuleSet::Solo;
    } else if (kind == GameKind::Computer) {
        setup.players[1].computer = Computer{Level::Beginner};
    } else if (kind == GameKind::Watch) {
        setup.table = TablePreset::Tournament;
        setup.players = {Player{.computer = Computer{Level::Champion}},
                         Player{.computer = Computer{Level::Professional}}};
    }
    return setup;
}

bool sameSeating(const MatchSetup& a, const MatchSetup& b)
{
    const auto isComputer = [](const Player& player) { return player.computer.has_value(); };
    return a.isSolo() == b.isSolo() && std::ranges::equal(a.players, b.players, {}, isComputer, isComputer);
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

Settings::Settings(const QString& path) : m_store(path, QSettings::IniFormat)
{
    if (!m_store.contains("version")) {
        m_store.setValue("version", formatVersion);
    }
    forEachPreference(m_preferences, [&](const char* key, auto& value) { read(m_store.value(key), value); });
}

void Settings::setPreferences(const Preferences& preferences)
{
    if (preferences != m_preferences) {
        // Only what has changed is written, because another copy of the game may have changed the rest.
        QVariantMap before;
        forEachPreference(m_preferences, [&](const char* key, auto value) { before[key] = written(value); });
        m_preferences = preferences;
        forEachPreference(m_preferences, [&](const char* key, auto value) {
            if (written(value) != before[key]) {
                m_store.setValue(key, written(value));
            }
        });
        emit changed();
    }
}

QString Settings::name(int seat) const
{
    const QString stored = tidyName(m_store.value(seatKey(seat, "name")).toString());
    return stored.isEmpty() ? tr("Player %1").arg(seat + 1) : stored;
}

void Settings::setName(int seat, const QString& name)
{
    // A default name is not stored, so that it follows the language.
    if (name != this->name(seat)) {
        m_store.setValue(seatKey(seat, "name"), name);
    }
    setCue(name, seat, cueOf(name, seat));
}

QString Settings::signature() const
{
    const QString stored = tidyName(m_store.value("signature").toString());
    return stored.isEmpty() ? name(0) : stored;
}

CueColour Settings::cueOf(const QString& name, int seat) const
{
    CueColour colour = seat == 0 ? CueColour::Blue : CueColour::Red;
    read(m_store.value(seatKey(seat, "cue")), colour);
    read(m_store.value(cueKey(name)), colour);
    return colour;
}

CueColour Settings::cueOf(const MatchSetup& setup, int seat) const
{
    const Player& player = setup.players[seat];
    return player.computer ? CueColour::Black : cueOf(QString::fromStdString(player.name), seat);
}

void Settings::setCue(const QString& name, int seat, CueColour colour)
{
    m_store.setValue(seatKey(seat, "cue"), written(colour));
    m_store.setValue(cueKey(name), written(colour));
    emit changed();
}

MatchSetup Settings::setupFor(GameKind kind) const
{
    MatchSetup setup = storedOr(defaultSetup(kind), m_store.value("setups/" + nameOf(kind)).toString());
    for (int seat = 0; seat < setup.playerCount(); ++seat) {
        setup.players[seat].name = setup.players[seat].computer ? std::string() : name(seat).toStdString();
    }
    if (setup.hasNamesakes()) { // The second player has since played solo.
        const QString guest = tr("Guest");
        setup.players[1].name = (name(0) == guest ? tr("Player %1").arg(2) : guest).toStdString();
    }
    setup.seed = freshSeed();
    return setup;
}

void Settings::rememberSetup(GameKind kind, const MatchSetup& setup)
{
    m_store.setValue("setups/" + nameOf(kind), QString::fromUtf8(compactJson(toJson(setup))));
    for (const int seat : setup.seatsOfPeople()) {
        setName(seat, QString::fromStdString(setup.players[seat].name));
    }
    m_store.sync();
}

std::uint64_t freshSeed()
{
    return QRandomGenerator::global()->generate64();
}

} // namespace snooker
