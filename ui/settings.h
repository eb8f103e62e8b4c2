#pragma once

#include "core/formats/names.h"

#include <QSettings>

namespace snooker {

enum class Cloth { Green, Blue, Burgundy, Slate };
enum class CueColour { Blue, Red, Green, Black };
enum class Language { System, English, Chinese };
/// The kinds of game, each of which remembers its own last set-up.
enum class GameKind { Solo, Versus, Computer, Watch };

template <>
inline constexpr auto namesOf<Cloth> = nameList("green", "blue", "burgundy", "slate");
template <>
inline constexpr auto namesOf<CueColour> = nameList("blue", "red", "green", "black");
template <>
inline constexpr auto namesOf<Language> = nameList("system", "en", "zh_CN");
template <>
inline constexpr auto namesOf<GameKind> = nameList("solo", "versus", "computer", "watch");

struct Preferences {
    GuideLevel guide = GuideLevel::Ghost;
    Cloth cloth = Cloth::Green;
    Language language = Language::System;
    bool elevationControl = false;
    bool ballValues = false;
    bool reducedMotion = false;
    bool fullScreen = false;
    bool muted = false;
    int effectsVolume = 80; ///< Per cent
    int musicVolume = 40;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// All that is remembered apart from games. A stored value that makes no sense reads as its default.
class Settings : public QObject {
    Q_OBJECT

public:
    explicit Settings(const QString& path);

    const Preferences& preferences() const { return m_preferences; }
    void setPreferences(const Preferences& preferences);
    template <typename Value>
    void set(Value Preferences::* field, Value value)
    {
        Preferences changed = m_preferences;
        changed.*field = value;
        setPreferences(changed);
    }

    /// The last person in a seat, or "Player 1" or "Player 2".
    QString name(int seat) const;
    void setName(int seat, const QString& name);
    /// The last name that was typed for a score that belongs to no seat, or else the first seat's.
    QString signature() const;
    void setSignature(const QString& name) { m_store.setValue("signature", name); }
    /// A person's own cue, or if they have none yet, the last one chosen for their seat.
    CueColour cueOf(const QString& name, int seat) const;
    /// A computer plays with a black one.
    CueColour cueOf(const MatchSetup& setup, int seat) const;
    void setCue(const QString& name, int seat, CueColour colour);

    /// The last choices for a kind of game, with the remembered names and a fresh seed.
    MatchSetup setupFor(GameKind kind) const;
    void rememberSetup(GameKind kind, const MatchSetup& setup);

    bool lessonOffered() const { return m_store.value("lessonOffered").toBool(); }
    void noteLessonOffered() { m_store.setValue("lessonOffered", true); }
    QByteArray geometry() const { return m_store.value("geometry").toByteArray(); }
    void setGeometry(const QByteArray& geometry) { m_store.setValue("geometry", geometry); }

signals:
    void changed();

private:
    QSettings m_store;
    Preferences m_preferences;
};

std::uint64_t freshSeed();

} // namespace snooker
