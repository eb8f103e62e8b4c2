#include "ui/screens/game_session.h"

namespace snooker {

GameSession::GameSession(Records& records, SavedGame game)
    : m_records(records), m_game(std::make_shared<SavedGame>(std::move(game)))
{
    thinkIfDue();
}

bool GameSession::isComputersTurn() const
{
    return !match().lastMove().ruling.end && match().setup().players[match().state().striker].computer;
}

void GameSession::change(const std::function<void(Match&)>& move)
{
    m_thinker.cancel();
    m_decision.reset();
    move(m_game->match);
    m_records.save(m_game);
    thinkIfDue();
}

void GameSession::noteGuide(GuideLevel guide)
{
    if (guide > match().aids().guide) {
        m_game->match.noteGuide(guide);
        m_records.save(m_game);
    }
}

void GameSession::noteHint()
{
    m_game->match.noteHint();
    m_records.save(m_game);
}

void GameSession::playDecision()
{
    change([decision = *m_decision](Match& match) { snooker::apply(match, decision); });
}

void GameSession::thinkIfDue()
{
    if (isComputersTurn()) {
        m_thinker.start([match = match()](const std::stop_token& stop) { return decide(match, stop); },
                        [this](const Decision& decision) {
                            m_decision = decision;
                            emit decided();
                        });
    }
}

} // namespace snooker
