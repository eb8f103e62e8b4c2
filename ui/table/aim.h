#pragma once

#include "core/games/table.h"
#include "core/match/move.h"
#include "core/physics/guide.h"

#include <QObject>

#include <span>

namespace snooker {

/// The stroke that a player is preparing.
class Aim : public QObject {
    Q_OBJECT

public:
    enum class Step {
        Idle,      ///< It is nobody's turn to aim.
        Placing,   ///< The white is in hand.
        Following, ///< The cue follows the pointer.
        Locked,
        Drawing ///< The cue is being dragged back.
    };

    void begin(TablePreset table, const Game& game, const FrameState& state);
    void end();
    /// Lets the controls show how a stroke on show is cued, until begin() or end().
    void display(TablePreset table, const Shot& shot);
    void setGuideLevel(GuideLevel level);

    Step step() const { return m_step; }
    bool hasCue() const { return m_step >= Step::Following; }
    /// Whether a click will shoot: the aim is locked and the power has been set for this stroke.
    bool isArmed() const { return m_step == Step::Locked && m_powerSet; }
    double power() const { return m_power; }
    bool allowsSpin() const { return !equipmentOf(m_table).materials.ideal; }
    /// As it will be played, with any lift that the cue is forced into.
    Shot shot() const { return withCueLifted(m_shot, equipmentOf(m_table), m_state.balls); }
    /// What the controls show: the stroke being aimed, or else the one on display.
    std::optional<Shot> cueing() const { return hasCue() ? shot() : m_displayed; }
    std::optional<double> cueingPower() const;
    /// With the white where it has been placed.
    const FrameState& state() const { return m_state; }
    const Guide& guide() const { return m_guide; }
    Play play() const;
    /// The foul that the stroke makes by its first contact, if the guide shows that contact.
    const std::optional<Foul>& foul() const { return m_foul; }
    bool isSnookered() const;

    /// The balls that can be nominated, and with a free ball, one that stands for declining it.
    BallSet nominees() const;
    /// The one chosen by hand, or else the one in line.
    std::optional<Ball> nominated() const;
    bool needsNomination() const { return !nominees().empty() && !nominated(); }
    /// Choosing the same ball again goes back to nominating by aim.
    void nominate(Ball ball);

    void moveWhite(Vec2 wish);
    void putWhiteDown();
    void pickWhiteUp();

    void pointAt(Vec2 point);
    /// Locks the aim too.
    void turn(double degrees);
    /// A turn that moves the white's contact by about a tenth of a millimetre.
    double fineStep() const;
    void aimAtNextBall();
    void setLocked(bool locked);
    void setPower(double power);
    void disarm();
    void setSpin(Vec2 sideAndTop);
    void setElevation(double degrees);
    /// Sets a stroke up, ready to be played by one click.
    void adopt(const Play& play);
    /// If a game's last move had the balls replaced, sets the missed stroke up again, to be adjusted.
    void keepReplacedStroke(std::span<const Move> moves);

    void drawBack(double power);
    void stopDrawing();
    /// Holds a stroke that cannot be played yet just as it is, so that one click will play it.
    void keepDrawnPower();
    /// Undoes one step: a drag, a lock, or the placing of the white.
    void backOut();

signals:
    void begun();
    void changed();

private:
    double ballRadius() const { return equipmentOf(m_table).ballRadius; }
    void takeOpeningAim();
    void update();

    TablePreset m_table = TablePreset::Club;
    const Game* m_game = allGames().front();
    GuideLevel m_level = GuideLevel::Ghost;
    FrameState m_state;
    Step m_step = Step::Idle;
    Shot m_shot;
    std::optional<Shot> m_displayed;
    double m_power = 0;
    bool m_powerSet = false;
    std::optional<Ball> m_chosen;
    Guide m_guide;
    std::optional<Foul> m_foul;

    struct BeforeDrawing {
        Step step = Step::Following;
        double power = 0;
    } m_beforeDrawing;
};

} // namespace snooker
