#include "ui/screens/shot_clock.h"

namespace snooker {

ShotClock::ShotClock()
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &ShotClock::tick);
}

void ShotClock::start(int seconds)
{
    m_timer.stop();
    m_secondsLeft = seconds;
    m_untilTick = 1000;
    setHeld(m_held);
    emit changed();
}

void ShotClock::setHeld(bool held)
{
    m_held = held;
    if (m_timer.isActive()) {
        m_untilTick = m_timer.remainingTime();
        m_timer.stop();
    }
    if (!held && m_secondsLeft > 0) {
        m_timer.start(m_untilTick);
    }
}

void ShotClock::tick()
{
    start(m_secondsLeft - 1);
    if (m_secondsLeft == 0) {
        emit expired();
    }
}

} // namespace snooker
