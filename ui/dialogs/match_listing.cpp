#include "ui/dialogs/match_listing.h"

#include "ui/kit/pictures.h"
#include "ui/kit/words.h"

namespace snooker {

MatchListing::Contents MatchListing::read(Records& records, std::optional<ProfileId> person)
{
    constexpr int mostRows = 200;
    return {records.matches.finished(mostRows, person), records.profiles.all()};
}

MatchListing::MatchListing(const QString& name, std::function<void(MatchId)> replay)
    : Listing(name, {tr("Players"), tr("Score"), tr("Game"), tr("Date"), tr("Aim guide"), tr("Ranking")}, 0),
      m_replay(std::move(replay))
{
}

void MatchListing::setContents(const Contents& contents)
{
    clearRows();
    for (const MatchSummary& game : contents.games) {
        addRow(cellsOf(game), [this, id = game.id] { m_replay(id); });
        setPicture(0, iconOf(portraitAmong(contents.people, game.setup.players[game.winner.value_or(0)])));
    }
}

QStringList MatchListing::cellsOf(const MatchSummary& game)
{
    const MatchSetup& setup = game.setup;
    const int first = game.winner.value_or(0);
    const int person = setup.players[first].computer ? opponentOf(first) : first;
    const bool helped = game.winner == person && !game.aids[person].allowRanking();
    const QString ranking = helped ? tr("Only the loss counts") : tr("Ranked");
    return {game.winner && !setup.isAgainstOneself()
                ? tr("%1 beat %2").arg(Words::player(setup, first), Words::player(setup, opponentOf(first)))
                : Words::players(setup),
            resultOf(game),
            Words::format(setup),
            Words::date(game.time),
            setup.players[person].computer ? "–" : Words::of(game.aids[person].guide),
            game.ranked ? ranking : tr("Not ranked")};
}

/// With the winner's score first.
QString MatchListing::resultOf(const MatchSummary& game)
{
    const int first = game.winner.value_or(0);
    QString result = Words::score(game.setup, {game.scores[first], game.scores[opponentOf(first)]});
    if (game.resigned) {
        result = tr("%1, resigned").arg(result);
    }
    return game.setup.isEven() ? result : tr("%1, head start").arg(result);
}

} // namespace snooker
