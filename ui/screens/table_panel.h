#pragma once

#include "core/match/statistics.h"
#include "ui/hud/control_bar.h"
#include "ui/hud/score_strip.h"
#include "ui/kit/refresh_clock.h"
#include "ui/render/playback.h"
#include "ui/services/services.h"
#include "ui/table/table_view.h"

#include <QDeadlineTimer>

namespace snooker {

class Banner;

/// The table with its score strip and controls. It lets a player aim, and shows and sounds a shot. What the
/// shot means is the business of the screen that holds it.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    explicit TablePanel(const Services& services);

    ScoreStrip& strip() const { return *m_strip; }
    TableView& view() const { return *m_view; }
    ControlBar& bar() const { return *m_bar; }
    Aim& aim() { return m_aim; }

    // The panel does one of these three at a time. Each clears the hint and the rings.
    void showStill(TablePreset table, const Position& balls);
    void beginAim(TablePreset table, const Game& game, const FrameState& state, CueColour cue);
    void animate(Playback::Script script);

    bool isAiming() const { return m_aim.step() != Aim::Step::Idle; }
    bool isAnimating() const { return m_playback.has_value(); }
    /// Seconds since the cue struck.
    double shotTime() const { return m_playback ? std::min(m_shotTime, m_playback->endTime()) : 0; }
    void seek(double shotTime);
    void finishAnimation();
    void setSpeed(double speed) { m_speed = speed; }
    /// The speed that was set, times five while the key to fast-forward is held.
    double playbackSpeed() const { return m_speed * (m_hurrying ? 5 : 1); }
    /// Freezes the balls where they are.
    void setHeld(bool held);
    /// Lets every shortcut work during a slow replay, which other keys still skip.
    void putShortcutsFirst() { m_shortcutsComeFirst = true; }

    void setCueColour(CueColour cue);
    void setControls(const Controls& controls);
    GuideLevel guideLevel() const { return m_guide; }
    void showHint(const Play& play);
    void hideHint();
    void setRings(std::vector<Ring> rings);
    /// What to do next, in place of the panel's own help with the controls; empty to have that back.
    void setInstruction(const QString& instruction);
    /// Gives a break that has just passed 50, 100 or the maximum its moment.
    void celebrate(int from, int to, const QString& player,
                   int maximum = std::to_underlying(Milestone::Maximum));

signals:
    void shotChosen(const snooker::Play& play, bool drawnBack);
    void shotTimeChanged();
    void animationFinished();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Nudge { None, StrayClick, Nominate };

    void reset(TablePreset table, const Position& balls);
    void requestShot();
    void tick(double seconds);
    void sound(double from, double to);
    double panOf(Vec2 point) const;
    void refresh();
    Director::Moment direct();
    bool isReplaying() const { return m_playback && m_shotTime > m_playback->endTime(); }
    bool skipsReplay(QEvent& event);
    void paintAimInto(Scene& scene) const;
    void refreshPrompt();
    QString warning() const;
    QString controlsHelp() const;

    Services m_services;
    Aim m_aim;
    ScoreStrip* m_strip;
    TableView* m_view;
    ControlBar* m_bar;
    Banner* m_banner;
    RefreshClock m_clock{this};

    TablePreset m_table = TablePreset::Club;
    Position m_balls;
    Viewpoint m_viewpoint{.risen = 1};
    Orientations m_orientations;
    CueColour m_cue = CueColour::Blue;
    GuideLevel m_guide = GuideLevel::Off;
    std::optional<Guide> m_hint;
    std::vector<Ring> m_rings;
    QString m_instruction;
    Nudge m_nudge = Nudge::None;

    std::optional<Playback> m_playback;
    std::optional<Director> m_director;
    double m_shotTime = 0;     ///< It runs on through a slow replay.
    double m_soundedUntil = 0; ///< A shot time, which runs a little ahead of the picture.
    double m_speed = 1;
    QDeadlineTimer
        m_lateSkips; ///< Until it expires, a key may have been meant for a replay that has just ended.
    bool m_shortcutsComeFirst = false;
    bool m_held = false;
    bool m_hurrying = false;
};

} // namespace snooker
