#include "ui/screens/training_screen.h"

namespace snooker {

std::function<void()> TrainingScreen::handlerFor(Action action)
{
    switch (action) {
    case Action::SaveClip:
        return onlyIf(!panel().isAnimating() && !m_shot.shots.empty(),
                      [this] { m_recorder.offerClip(m_shot, m_break); });
    case Action::SavePicture:
        return [this] { m_recorder.offerPicture(); };
    default:
        return TableScreen::handlerFor(action);
    }
}

void TrainingScreen::showStroke(TablePreset table, const Position& before, const Move& move, bool drawnBack)
{
    m_announcer.dismissCaptions();
    animate(table, before, move, ownCue(), drawnBack);
    if (m_shot.points == 0 || before != m_left) {
        m_break = {};
    }
    m_left = move.ruling.next.balls;
    m_shot = {.shots = {panel().script()}, .points = move.ruling.points};
    m_shot.shots.front().drawnBack = false; // A clip has to show the backswing that a drag has made.
    if (m_shot.points > 0) {
        m_break.shots.push_back(m_shot.shots.front());
        m_break.points += m_shot.points;
    }
}

} // namespace snooker
