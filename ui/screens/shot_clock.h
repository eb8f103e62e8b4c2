#pragma once

#include <QTimer>

#include <optional>

namespace snooker {

/// Counts a player's seconds down, and stands still while the game is held.
class ShotClock : public QObject {
    Q_OBJECT

public:
    ShotClock();

    /// With 0 seconds, there is no clock.
    void start(int seconds);
    void stop() { start(0); }
    void setHeld(bool held);
    std::optional<int> secondsLeft() const
    {
        return m_secondsLeft > 0 ? std::optional(m_secondsLeft) : std::nullopt;
    }

signals:
    void changed();
    void expired();

private:
    void tick();

    QTimer m_timer{this};
    int m_secondsLeft = 0;
    int m_untilTick = 0; ///< ms, while held
    bool m_held = true;
};

} // namespace snooker
