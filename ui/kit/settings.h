#pragma once

#include "core/store/profile.h"
#include "ui/kit/settings_file.h"
#include "ui/render/look.h"

namespace snooker {

enum class Language { System, English, Chinese };
/// Who plays. Each remembers its own last set-up.
enum class Lineup { Solo, Versus, Computer, Watch };
/// Things that happen once.
enum class Occasion { LessonOffered, AskedWho, GamesSaved };

template <>
inline constexpr auto namesOf<Cloth> = std::to_array<Named<Cloth>>(
    {{Cloth::Green, "green"}, {Cloth::Blue, "blue"}, {Cloth::Burgundy, "burgundy"}, {Cloth::Slate, "slate"}});
template <>
inline constexpr auto namesOf<Venue> =
    std::to_array<Named<Venue>>({{Venue::Club, "club"}, {Venue::Hall, "hall"}, {Venue::Arena, "arena"}});
template <>
inline constexpr auto namesOf<View> = std::to_array<Named<View>>({{View::Overhead, "overhead"},
                                                                  {View::Cue, "cue"},
                                                                  {View::Walk, "walk"},
                                                                  {View::Television, "television"}});
template <>
inline constexpr auto namesOf<Language> = std::to_array<Named<Language>>(
    {{Language::System, "system"}, {Language::English, "en"}, {Language::Chinese, "zh_CN"}});
template <>
inline constexpr auto namesOf<Lineup> = std::to_array<Named<Lineup>>({{Lineup::Solo, "solo"},
                                                                      {Lineup::Versus, "versus"},
                                                                      {Lineup::Computer, "computer"},
                                                                      {Lineup::Watch, "watch"}});
template <>
inline constexpr auto namesOf<Occasion> =
    std::to_array<Named<Occasion>>({{Occasion::LessonOffered, "lessonOffered"},
                                    {Occasion::AskedWho, "askedWho"},
                                    {Occasion::GamesSaved, "gamesSaved"}});

struct Preferences {
    Cloth cloth = Cloth::Green;
    Venue venue = Venue::Arena;
    View view = View::Overhead;
    int cueZoom = 30; ///< Per cent
    int cueHeight = 40;
    Language language = Language::System;
    bool ballValues = false;
    bool reducedMotion = false;
    bool fastVisits = false; ///< The computer's.
    bool fullScreen = false;
    bool muted = false;
    int effectsVolume = 80; ///< Per cent
    int musicVolume = 40;

    Look look() const { return {cloth, ballValues, venue}; }

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// All that is remembered apart from games and profiles. A stored value that makes no sense reads as its
/// default.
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

    /// The last person in a seat as they were then, or a guest.
    Profile seat(int seat) const;
    void setSeat(int seat, const Profile& profile);
    /// Whoever last signed a score that belongs to no seat.
    ProfileId signer() const;
    void setSigner(ProfileId id);

    /// The people whose cues version 1 kept here. They stay until the store has them.
    std::vector<Profile> versionOneProfiles() const;
    void forgetVersionOne();

    /// The last choices for a line-up, with a fresh seed and toss. The roster says who plays.
    MatchSetup setupFor(Lineup lineup) const;
    void rememberSetup(Lineup lineup, const MatchSetup& setup);

    bool has(Occasion occasion) const { return m_file.value(nameOf(occasion)).toBool(); }
    void note(Occasion occasion) { m_file.set(nameOf(occasion), "true"); }
    QByteArray geometry() const { return m_file.value("geometry").toByteArray(); }
    void setGeometry(const QByteArray& geometry) { m_file.set("geometry", geometry); }

    /// Says whether everything is written by the deadline.
    bool finish(QDeadlineTimer deadline) { return m_file.finish(deadline); }

signals:
    void changed();

private:
    Profile versionOneProfile(const QString& name, std::optional<int> seat) const;

    SettingsFile m_file;
    Preferences m_preferences;
};

std::uint64_t freshSeed();

} // namespace snooker
