#include "ui/dialogs/frame_result_dialog.h"

#include "ui/dialogs/emblems.h"
#include "ui/dialogs/review_dialog.h"
#include "ui/dialogs/score_chart.h"
#include "ui/kit/commentary.h"
#include "ui/kit/widgets.h"

#include <QGridLayout>
#include <QTabWidget>

namespace snooker {

FrameResultDialog::FrameResultDialog(QWidget* parent, const Services& services, const SavedMatch& game,
                                     const Choice& next)
    : GameOverDialog(parent, services, headline(game.match), detail(game.match), next)
{
    resize(860, 540);
    body()->addWidget(figures(game.match), 4);
    showScore(game.match);
    honourWinner(game.match, services.roster);
    honourBestBreak(game.match);
    if (game.match.isOver()) {
        followStore(services.store, game);
    }
    offerReview(game.match, services.settings);
}

std::span<const Move> FrameResultDialog::movesInQuestion(const Match& match)
{
    return match.isOver() ? std::span(match.moves()) : match.frames().back();
}

/// The headline of a game for one has the score already.
void FrameResultDialog::showScore(const Match& match)
{
    if (isWonOnFrames(match)) {
        setScore(scoreOfWinner(match, framesWon(match.moves())), tr("FRAMES"));
    } else if (!match.setup().isForOne()) {
        setScore(scoreOfWinner(match, match.state().scores), tr("POINTS"));
    }
}

void FrameResultDialog::honourBestBreak(const Match& match)
{
    const std::vector<Break> breaks = breaksIn(movesInQuestion(match));
    const auto best = std::ranges::max_element(breaks, {}, &Break::points);
    if (best == breaks.end()) {
        return;
    }
    const bool maximum = best->points >= maximumBreak(match.setup().rules);
    if (maximum || best->points >= std::to_underlying(Milestone::Century)) {
        showFeat({maximum ? tr("Maximum break") : tr("Century break"),
                  Words::player(match.setup(), best->player), best->points});
    }
}

/// Nobody cheers a computer for beating a person. A game for one is cheered if it sets a record.
void FrameResultDialog::honourWinner(const Match& match, const Roster& roster)
{
    const MatchSetup& setup = match.setup();
    const FrameEnd& end = *match.lastMove().ruling.end;
    const Player& winner = setup.players[end.winner.value_or(0)];
    setPortrait(roster.portraitOf(winner));
    const bool beatAPerson = winner.computer && !setup.seatsOfPeople().empty();
    if (!setup.isForOne() && !beatAPerson) {
        celebrate();
    }
}

void FrameResultDialog::followStore(Store& store, const SavedMatch& game)
{
    const MatchSetup& setup = game.match.setup();
    const auto find = [snapshot = std::make_shared<const SavedMatch>(game)](Records& records) {
        return records.matches.find(*snapshot);
    };
    store.watch(this, find, [this, &game](const std::optional<MatchSummary>& stored) {
        setDetail(detail(game.match, stored));
    });
    const auto scores = [find](Records& records) {
        const std::optional<MatchSummary> stored = find(records);
        return stored ? records.board.scoresOf(stored->id) : std::vector<Score>();
    };
    showRanks(scores, setup.seatsOfPeople().size() == 1);
    const auto ratings = [find, discipline = setup.game().info().discipline](Records& records) {
        const std::optional<MatchSummary> stored = find(records);
        return stored && stored->ranked ? records.board.ratingChanges(stored->id, discipline)
                                        : std::vector<RatingChange>();
    };
    if (!setup.isForOne()) {
        store.watch(this, ratings,
                    [this](const std::vector<RatingChange>& changes) { showRatings(changes); });
    }
}

void FrameResultDialog::offerReview(const Match& match, const Settings& settings)
{
    std::vector<Choice> reviews;
    for (const int seat : match.setup().seatsOfPeople()) {
        const auto review = [this, &match, &settings, seat] {
            (new ReviewDialog(this, match, seat, settings.preferences().look()))->open();
        };
        reviews.push_back({Words::player(match.setup(), seat), review});
    }
    if (!reviews.empty()) {
        const auto askWhose = [this, reviews] { ask(this, tr("Review"), tr("Whose shots?"), reviews); };
        addTool(tr("Review"), reviews.size() == 1 ? reviews.front().act : askWhose);
    }
}

QString FrameResultDialog::scoreOfWinner(const Match& match, std::array<int, 2> scores)
{
    const int winner = *match.lastMove().ruling.end->winner;
    return Words::score(match.setup(), {scores[winner], scores[opponentOf(winner)]});
}

QString FrameResultDialog::headline(const Match& match)
{
    const MatchSetup& setup = match.setup();
    if (setup.isForOne()) {
        return tr("%1 scores %2").arg(Words::player(setup, 0), QString::number(match.state().scores[0]));
    }
    const int winner = *match.lastMove().ruling.end->winner;
    if (setup.bestOf == 1) {
        return tr("%1 wins").arg(Words::player(setup, winner));
    }
    return (match.winner() ? tr("%1 wins the match") : tr("%1 takes the frame"))
        .arg(Words::player(setup, winner));
}

QString FrameResultDialog::detail(const Match& match, const std::optional<MatchSummary>& stored)
{
    const MatchSetup& setup = match.setup();
    QStringList sentences{Commentary::ending(setup, match.lastMove())};
    if (isWonOnFrames(match)) {
        sentences << tr("Last frame: %1.").arg(scoreOfWinner(match, match.state().scores));
    } else if (setup.bestOf > 1) {
        sentences << tr("Frames: %1.").arg(scoreOfWinner(match, framesWon(match.moves())));
    }
    if (!setup.isEven()) {
        const int lead = setup.players[0].handicap - setup.players[1].handicap;
        sentences << tr("%1 had a head start of %2.")
                         .arg(Words::player(setup, lead > 0 ? 0 : 1), QString::number(std::abs(lead)));
    }
    return Words::joined(sentences << (match.isOver() ? ranking(match, stored) : QString()));
}

QString FrameResultDialog::ranking(const Match& match, const std::optional<MatchSummary>& stored)
{
    const MatchSetup& setup = match.setup();
    const AidsBySeat aids = stored ? stored->aids : match.aids();
    const std::optional<int> winner = match.winner();
    if (stored && stored->isCopy) {
        return tr("This game was also played on or discarded elsewhere, so this copy is not ranked.");
    }
    if (winner && !setup.players[*winner].computer && !aids[*winner].allowRanking()) {
        const bool lossCounts = !setup.players[opponentOf(*winner)].computer;
        return Words::joined({tr("%1 had help, so the win is not ranked.").arg(Words::player(setup, *winner)),
                              lossCounts ? tr("The loss counts, help or no help.") : QString()});
    }
    if (stored ? !stored->ranked : !match.isRanked(0) && (setup.isForOne() || !match.isRanked(1))) {
        return tr("This game is not ranked.");
    }
    return winner && !aids[opponentOf(*winner)].allowRanking() ? tr("The loss counts, help or no help.")
                                                               : QString();
}

QWidget* FrameResultDialog::figures(const Match& match)
{
    const std::vector<Frame> frames = match.frames();
    QWidget* lastFrame = page(match.setup(), std::span(frames).last(1));
    if (frames.size() == 1 || !match.winner()) {
        return lastFrame;
    }
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(tr("Figures"));
    tabs->addTab(page(match.setup(), frames), tr("Match"));
    tabs->addTab(lastFrame, tr("Last frame"));
    return tabs;
}

QWidget* FrameResultDialog::page(const MatchSetup& setup, std::span<const Frame> frames)
{
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(24);
    grid->setVerticalSpacing(2);
    const auto put = [grid](const QString& text, int row, int column, const char* role = nullptr) {
        QLabel* label = makeLabel(text, role);
        label->setWordWrap(false);
        grid->addWidget(label, row, column);
        return label;
    };

    const std::span<const Move> moves(frames.front().begin(), frames.back().end());
    for (int seat = 0; seat < setup.playerCount(); ++seat) {
        constexpr int nameWidth = 170;
        QLabel* name =
            put(page->fontMetrics().elidedText(Words::player(setup, seat), Qt::ElideRight, nameWidth), 0,
                seat + 1);
        name->setStyleSheet("font-weight: 600; color: " + colourOfSeat(seat).name());
        for (int row = 1;
             const auto& [label, value] : Words::figures(statisticsOf(moves, seat), setup.isForOne())) {
            if (seat == 0) {
                put(label, row, 0, "note");
            }
            put(value, row++, seat + 1, "strong");
        }
    }
    const int chartColumn = grid->columnCount();
    grid->addWidget(new ScoreChart(frames, setup.playerCount()), 0, chartColumn, grid->rowCount(), 1);
    grid->setColumnStretch(chartColumn, 1);
    return page;
}

} // namespace snooker
