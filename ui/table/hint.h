#pragma once

#include "core/opponent/planner.h"
#include "ui/choice.h"
#include "ui/thinker.h"

namespace snooker {

class Stage;

/// The Champion's advice on the stroke being aimed: worked out in the background and drawn on a stage.
class Hint : public QObject {
    Q_OBJECT

public:
    explicit Hint(Stage& stage) : m_stage(stage) {}

    void ask(TablePreset table, const Rules& rules, const FrameState& state, std::uint64_t seed);
    /// Call it whenever the position changes.
    void clear();

    bool isActive() const { return m_plan || m_thinker.isBusy(); }
    QString text() const;
    /// Offers to set the cue, once there is a plan.
    std::vector<Choice> choices() const;

signals:
    void changed();

private:
    Stage& m_stage;
    std::optional<Plan> m_plan;
    Thinker m_thinker;
};

} // namespace snooker
