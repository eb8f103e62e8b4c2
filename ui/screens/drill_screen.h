#pragma once

#include "core/match/drill.h"
#include "ui/screens/training_screen.h"

namespace snooker {

/// One attempt at a drill, or the first lesson.
class DrillScreen : public TrainingScreen {
    Q_OBJECT

public:
    DrillScreen(const Services& services, const Drill& drill);

    const DrillRun& run() const { return m_run; }
    std::function<void()> handlerFor(Action action) override;

protected:
    void describe() override;

private:
    void beginShot();
    void shoot(const Play& play, bool drawnBack);
    void react();
    void proceed();
    void finish();
    void restart();
    QString verdict() const;
    bool isLesson() const { return m_run.drill().kind == DrillKind::Lesson; }

    DrillRun m_run;
    std::optional<DrillRun::Result> m_last;
    std::vector<Move> m_break; ///< The strokes that have been seen, in a drill of one visit.
    int m_best = 0;
    std::vector<Ring> m_zone;
};

} // namespace snooker
