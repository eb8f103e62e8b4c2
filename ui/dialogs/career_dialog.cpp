#include "ui/dialogs/career_dialog.h"

#include "ui/dialogs/emblems.h"
#include "ui/dialogs/form_art.h"
#include "ui/dialogs/match_listing.h"
#include "ui/kit/widgets.h"
#include "ui/render/theme.h"

#include <QGridLayout>

namespace snooker {

CareerDialog::CareerDialog(QWidget* parent, Store& store, const Standing& standing,
                           const Discipline& discipline, const std::function<void(MatchId)>& replay)
    : Dialog(parent, tr("%1 at %2").arg(Words::person(standing.hero.name), Words::of(discipline.name)))
{
    resize(940, 570);
    auto* top = new QHBoxLayout;
    top->setSpacing(22);
    top->addWidget(new Canvas({92, 92}, portraitArt(standing.hero.picture, theme::gold)));
    auto* form = new QHBoxLayout;
    for (const auto& [show, stretch] : {std::pair(&FormArt::showRatings, 2), {&FormArt::showRivals, 3}}) {
        auto* canvas = new Canvas({240, 100});
        show(*canvas, standing);
        form->addWidget(canvas, stretch);
    }
    auto* matches = new MatchListing(tr("Recent matches"), replay);
    matches->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored); // It scrolls, so the rest need not.
    body()->addLayout(top);
    body()->addLayout(form, 2);
    body()->addWidget(matches, 3);
    addTool(tr("Replay"), [matches] { matches->openCurrent(); });
    addChoice(dismiss());

    const ProfileId person = standing.hero.id;
    store.read(
        this, [=](Records& records) { return records.board.career(person, discipline); },
        [=](const Statistics& career) { top->addLayout(figuresOf(standing, career), 1); });
    const auto theirMatches = [=](Records& records) {
        MatchListing::Contents found = MatchListing::read(records, person);
        std::erase_if(found.games, [&](const MatchSummary& game) {
            return game.setup.game().info().discipline.key != discipline.key;
        });
        return found;
    };
    store.read(this, theirMatches,
               [matches](const MatchListing::Contents& found) { matches->setContents(found); });
}

QLayout* CareerDialog::figuresOf(const Standing& standing, const Statistics& career)
{
    QList<std::pair<QString, QString>> figures{
        {tr("Elo rating"), QString::number(qRound(standing.rating))},
        {tr("Highest rating"), QString::number(qRound(std::ranges::max(standing.ratings)))},
        {tr("Matches won"), Words::rate(standing.matches)},
        {tr("Fifties"), QString::number(career.fifties)},
        {tr("Centuries"), QString::number(career.centuries)}};
    figures << Words::figures(career);
    constexpr int columns = 5;
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    for (int i = 0; i < figures.size(); ++i) {
        grid->addWidget(makeLabel(figures[i].first, "small"), i / columns * 2, i % columns);
        grid->addWidget(makeLabel(figures[i].second, "value"), i / columns * 2 + 1, i % columns);
        grid->setColumnStretch(i % columns, 1);
    }
    return grid;
}

} // namespace snooker
