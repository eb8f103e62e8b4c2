#include "ui/screens/training_screen.h"

#include "ui/screens/stroke_script.h"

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
    Playback::Script script = scriptOf(table, before, move, ownCue());
    if (m_shot.points == 0 || before != m_left) {
        m_break = {};
    }
    m_left = move.ruling.next.balls;
    m_shot = {.shots = {script}, .points = move.ruling.points};
    if (m_shot.points > 0) {
        m_break.shots.push_back(m_shot.shots.front());
        m_break.points += m_shot.points;
    }
    script.drawnBack = drawnBack; // A clip has to show the backswing that a drag has made.
    panel().animate(std::move(script));
}

} // namespace snooker
