#pragma once

#include "core/opponent/turn.h"
#include "ui/records.h"
#include "ui/thinker.h"

namespace snooker {

/// A match in play. It saves every change, and has the computer think ahead while a shot is on show.
class GameSession : public QObject {
    Q_OBJECT

public:
    GameSession(Records& records, SavedGame game);

    const Match& match() const { return m_game->match; }
    const SavedGame& game() const { return *m_game; }
    bool isComputersTurn() const;

    /// Makes a move.
    void change(const std::function<void(Match&)>& move);
    void noteGuide(GuideLevel guide);
    void noteHint();

    bool hasDecision() const { return m_decision.has_value(); }
    void playDecision();

signals:
    void decided();

private:
    void thinkIfDue();

    Records& m_records;
    std::shared_ptr<SavedGame> m_game; ///< Shared with any save that is waiting for the disk.
    std::optional<Decision> m_decision;
    Thinker m_thinker;
};

} // namespace snooker
