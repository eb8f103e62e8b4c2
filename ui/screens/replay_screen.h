#pragma once

#include "core/match/match.h"
#include "ui/screens/announcer.h"
#include "ui/screens/recorder.h"
#include "ui/screens/reel.h"
#include "ui/screens/table_screen.h"

class QComboBox;
class QLabel;
class QSlider;

namespace snooker {

/// Plays a game back from its recorded motion. It changes and stores nothing.
class ReplayScreen : public TableScreen {
    Q_OBJECT

public:
    enum class Start { Beginning, LastFrame, LastShot };

    ReplayScreen(const Services& services, Match match, Start start);

    void setHighlightsOnly(bool only);

    std::function<void()> handlerFor(Action action) override;

protected:
    void describe() override;
    void suspensionChanged() override;

private:
    void addTransport();
    void addExtras();
    void showFrame(int frame);
    void goTo(Reel::Place place);
    /// For a move that the viewer asks for, after which the captions would be out of place.
    void jumpTo(Reel::Place place);
    void setPlaying(bool playing);
    QString playLabel() const;
    void followTime();
    void playOn();
    /// From the end of a frame, on to the next that has a stroke to show.
    void passFinishedFrames();

    bool isAtEnd() const { return m_stroke == m_reel.size(); }
    /// While a stroke plays, what comes of it is not told before it is seen.
    bool isOutcomeDue() const;
    bool isWanted(std::size_t stroke) const;
    /// The first that is wanted from a stroke on, or else the end.
    std::size_t wantedFrom(std::size_t stroke) const;
    /// The last that is wanted before the one on show, or else that one.
    std::size_t previous() const;
    std::span<const Move> movesBefore(std::size_t move) const
    {
        return std::span(m_match.moves()).first(move);
    }

    Match m_match;
    Reel m_reel{m_match, 0};
    Announcer m_announcer{panel(), services()};
    Recorder m_recorder{panel(), services(), m_announcer};
    std::size_t m_stroke = 0;
    bool m_playing = false;
    bool m_outcomeWasDue = false;
    QPushButton* m_play = nullptr;
    QPushButton* m_highlights = nullptr;
    TimelineBar* m_timeline;
    QComboBox* m_frame;
    QSlider* m_speed;
    QLabel* m_speedLabel;
};

} // namespace snooker
