#pragma once

#include "core/rules/ruling.h"

#include <QWidget>

namespace snooker {

/// Says what has just happened and what to do next, in type as large as fits.
class Prompt : public QWidget {
    Q_OBJECT

public:
    enum class Tone { Plain, Good, Foul, Advice };

    static Tone toneOf(const Ruling& ruling);

    Prompt();

    void setCall(const QString& call, Tone tone = Tone::Plain);
    /// An urgent one stands out.
    void setInstruction(const QString& instruction, bool urgent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void changed();

    QString m_call;
    QString m_instruction;
    Tone m_tone = Tone::Plain;
    bool m_urgent = false;
};

} // namespace snooker
