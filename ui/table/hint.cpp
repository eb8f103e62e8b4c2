#include "ui/table/hint.h"

#include "ui/commentary.h"
#include "ui/table/stage.h"
#include "ui/words.h"

namespace snooker {

void Hint::ask(TablePreset table, const Rules& rules, const FrameState& state, std::uint64_t seed)
{
    m_thinker.start(
        [=](const std::stop_token& stop) {
            return planStroke(Table::of(table), rules, state, {Level::Champion}, seed, stop);
        },
        [this](const Plan& plan) {
            m_plan = plan;
            m_stage.showHint(plan.play);
            emit changed();
        });
    emit changed();
}

void Hint::clear()
{
    m_thinker.cancel();
    m_plan.reset();
}

QString Hint::text() const
{
    if (!m_plan) {
        return tr("The Champion is looking at the table…");
    }
    return Words::joined(
        {Commentary::summary(*m_plan), Commentary::cueing(m_plan->play.shot), Commentary::reason(*m_plan)});
}

std::vector<Choice> Hint::choices() const
{
    if (!m_plan) {
        return {};
    }
    return {{tr("Set the cue"), [&stage = m_stage, play = m_plan->play] { stage.aim().adopt(play); }, true,
             Qt::Key_S}};
}

} // namespace snooker
