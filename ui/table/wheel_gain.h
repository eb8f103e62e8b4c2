#pragma once

#include <QtGlobal>

#include <algorithm>
#include <cmath>
#include <optional>

namespace snooker {

/// Counts the steps that a wheel's travel is worth: one a notch, and more while notches follow quickly. It
/// goes by the travel, so a touchpad, which reports a notch in many parts, gains just as a wheel does.
class WheelGain {
public:
    static constexpr int unitsPerNotch = 120;

    /// The time is that of the event, in milliseconds.
    double stepsFor(int units, quint64 time)
    {
        constexpr quint64 quickNotch = 90; // ms
        constexpr double growth = 1.2;     // for each quick notch
        constexpr double mostGain = 12;
        if (units == 0) {
            return 0;
        }
        if (!m_notch || time - m_notch->began >= quickNotch || m_notch->forward != (units > 0)) {
            m_notch = Notch{.began = time, .forward = units > 0};
        }
        double steps = 0;
        for (int left = std::abs(units); left > 0;) {
            if (m_notch->unitsLeft == 0) {
                m_notch = Notch{time, units > 0, std::min(m_notch->gain * growth, mostGain)};
            }
            const int part = std::min(left, m_notch->unitsLeft);
            steps += m_notch->gain * part / unitsPerNotch;
            m_notch->unitsLeft -= part;
            left -= part;
        }
        return std::copysign(steps, units);
    }

private:
    struct Notch {
        quint64 began = 0;
        bool forward = true;
        double gain = 1;
        int unitsLeft = unitsPerNotch;
    };
    std::optional<Notch> m_notch;
};

} // namespace snooker
