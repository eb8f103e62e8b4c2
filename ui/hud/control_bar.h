#pragma once

#include "ui/hud/prompt.h"
#include "ui/kit/choice.h"
#include "ui/table/aim.h"

class QHBoxLayout;
class QPushButton;
class QSlider;
class QVBoxLayout;

namespace snooker {

class BallButton;
class Magnifier;
class PowerBar;
class SpinSelector;
class TimelineBar;

/// Everything under the table, clear of the cloth.
class ControlBar : public QWidget {
    Q_OBJECT

public:
    static constexpr int designHeight = 84;

    explicit ControlBar(Aim& aim);

    Prompt& prompt() const { return *m_prompt; }
    Magnifier& magnifier() const { return *m_magnifier; }

    /// For what a screen always offers, in the upper row.
    void addControl(QWidget* control, int stretch = 0);
    /// For what it offers at times, beside the prompt.
    void addExtra(QWidget* extra);
    /// Replaces the buttons beside the prompt.
    void setChoices(const std::vector<Choice>& choices);

    /// A small button before the prompt, for looking up what it said earlier.
    void addHistoryButton(QAction* action);
    /// For a replay: a timeline across the top, and nothing that only helps to aim.
    void addTimeline(TimelineBar* timeline);

    void setElevationVisible(bool visible);
    void setScale(double scale);

signals:
    void nominated(Ball ball);

private:
    static QString withKey(const QString& label, const QKeySequence& key);
    void followAim();

    Aim& m_aim;
    Magnifier* m_magnifier;
    SpinSelector* m_spin;
    QSlider* m_elevation;
    PowerBar* m_power;
    Prompt* m_prompt;
    TimelineBar* m_timeline = nullptr;
    QPushButton* m_history = nullptr;
    QVBoxLayout* m_stack;
    QHBoxLayout* m_upperRow;
    QHBoxLayout* m_lowerRow;
    std::vector<BallButton*> m_nominees;
    QList<QWidget*> m_choices;
};

} // namespace snooker
