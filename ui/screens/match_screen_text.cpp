// What the match screen says and offers at each moment.

#include "ui/kit/commentary.h"
#include "ui/kit/words.h"
#include "ui/screens/match_screen.h"

namespace snooker {

void MatchScreen::describe()
{
    const std::span<const Move> seen = m_session.seen();
    const MatchSetup& setup = match().setup();
    const Move& last = seen.back();
    panel().strip().setContent(ScoreStrip::contentFor(setup, seen));
    showClocks();

    Prompt& prompt = panel().bar().prompt();
    if (m_hint.isActive()) {
        prompt.setCall(m_hint.text(), Prompt::Tone::Advice);
    } else if (panel().isAnimating() && last.ruling.next.period == Period::Lag) {
        prompt.setCall(Commentary::situation(last.ruling.next));
    } else if (panel().isAnimating()) {
        const std::optional<Ball> nominated = match().lastMove().play.nominated;
        const int striker = last.ruling.next.striker;
        // A computer replies at once, which would leave no time to read of the visit before.
        prompt.setCall(Words::joined(
            {m_session.isAtScreen(striker) ? QString() : Commentary::visit(setup, seen),
             nominated ? tr("%1 plays for the %2.").arg(Words::player(setup, striker), Words::of(*nominated))
                       : QString()}));
    } else {
        prompt.setCall(call(), Prompt::toneOf(last.ruling));
    }
    panel().setInstruction(instruction());
    panel().bar().setChoices(choices());
}

QString MatchScreen::call() const
{
    const Move& last = match().lastMove();
    const MatchSetup& setup = match().setup();
    const QString striker = Words::player(setup, match().state().striker);
    QStringList sentences{Commentary::call(setup, match().moves()),
                          Commentary::visit(setup, match().moves())};
    if (match().stage() == Match::Stage::Stroke) {
        if (m_tossed && !m_session.saved().hasBegun() && match().state().period == Period::Play) {
            sentences << tr("%1 wins the toss and breaks off.").arg(striker);
        } else if ((last.ruling.points == 0 || last.player != match().state().striker) && !setup.isForOne()) {
            sentences << tr("%1 to play.").arg(striker);
        }
        sentences << Commentary::situation(match().state());
    }
    return Words::joined(sentences);
}

QString MatchScreen::instruction() const
{
    if (m_session.phase() != Session::Phase::Turn ||
        (m_session.awaitsPerson() && match().stage() == Match::Stage::Stroke)) {
        return {};
    }
    const QString striker = Words::player(match().setup(), match().state().striker);
    return (m_session.awaitsPerson() ? tr("%1, what will you do?") : tr("%1 is thinking…")).arg(striker);
}

std::vector<Choice> MatchScreen::choices()
{
    switch (m_session.phase()) {
    case Session::Phase::Showing:
        return m_session.isAtScreen(match().lastMove().player) ? std::vector<Choice>() : pacing();
    case Session::Phase::FrameOver:
        return {{tr("Result"), [this] { showResult(); }, true, Qt::Key_Return}};
    case Session::Phase::Turn:
        break;
    }
    if (!m_session.awaitsPerson()) {
        return pacing();
    }
    return match().stage() == Match::Stage::Choice ? options() : m_hint.choices();
}

std::vector<Choice> MatchScreen::options()
{
    const Ruling& ruling = match().lastMove().ruling;
    std::vector<Choice> choices;
    for (const Option option : allOf<Option>()) {
        if (ruling.options.contains(option)) {
            const QString toBreak = option == Option::Play ? tr("Break off") : tr("Opponent breaks");
            choices.push_back({ruling.lag ? toBreak : Words::of(option), [this, option] { send(option); },
                               option == Option::Play, Qt::Key_1 + static_cast<int>(choices.size()),
                               ruling.lag ? QString() : tipFor(option)});
        }
    }
    return choices;
}

QString MatchScreen::tipFor(Option option)
{
    switch (option) {
    case Option::Play:
        return tr("Play from here yourself.");
    case Option::PassBack:
        return tr("Make your opponent play from here.");
    case Option::Replace:
        return tr("Put the balls back and make your opponent play the shot again.");
    case Option::InHand:
        break;
    }
    return tr("Put the white anywhere on the table, and play from there.");
}

std::vector<Choice> MatchScreen::pacing()
{
    const auto toggleSpeed = [this] { setFast(!m_session.isFast()); };
    const auto skip = [this] {
        m_session.skipAhead();
        if (panel().isAnimating()) {
            panel().finishAnimation();
        }
    };
    const bool watching = match().setup().seatsOfPeople().empty();
    return {{m_session.isFast() ? tr("Normal speed") : tr("Speed up"), toggleSpeed, false, Qt::Key_U},
            {watching ? tr("Skip the frame") : tr("Skip to my turn"), skip, false, Qt::Key_K}};
}

} // namespace snooker
