#include "ui/dialogs/continue_dialog.h"

#include "ui/dialogs/emblems.h"
#include "ui/dialogs/listing.h"
#include "ui/kit/words.h"
#include "ui/render/theme.h"

#include <QVBoxLayout>

namespace snooker {

ContinueDialog::ContinueDialog(QWidget* parent, const Services& services)
    : Dialog(parent, tr("Unfinished games")), m_store(services.store), m_roster(services.roster),
      m_listing(new Listing(windowTitle(), {tr("Players"), tr("Score"), tr("Game"), tr("Date")}, 0)),
      m_scoreboard(new Canvas({400, 104}))
{
    resize(860, 450);
    body()->addWidget(m_scoreboard);
    body()->addWidget(m_listing, 1);
    connect(m_listing, &Listing::currentCellChanged, this, [this](int row) {
        if (row >= 0) {
            showScoreboard(m_games[row]);
        }
    });
    addTool(tr("Discard…"), [this] { confirmDiscarding(); });
    addChoice(cancel());
    addChoice({tr("Continue"), [this] { m_listing->openCurrent(); }, true});
    m_listing->setFocus();
    m_store.watch(
        this, [](Records& records) { return records.matches.unfinished(); },
        [this](std::vector<MatchSummary> games) { list(std::move(games)); });
}

void ContinueDialog::list(std::vector<MatchSummary> games)
{
    m_listing->clearRows();
    m_games = std::move(games);
    if (m_games.empty()) {
        reject();
        return;
    }
    for (const MatchSummary& game : m_games) {
        m_listing->addRow(
            {Words::players(game.setup), Words::score(game.setup, game.scores),
             game.isCopy ? tr("%1, unranked copy").arg(Words::format(game.setup)) : Words::format(game.setup),
             Words::date(game.time) + ' ' + game.time.toString("HH:mm")},
            [this, id = game.id] {
                accept();
                emit chosen(id);
            });
        m_listing->setPicture(0, iconOf(m_roster.portraitOf(game.setup.players[0])));
    }
}

/// The score between the players.
void ContinueDialog::showScoreboard(const MatchSummary& game)
{
    std::vector<Art> portraits;
    portraits.reserve(game.setup.playerCount());
    for (int seat = 0; seat < game.setup.playerCount(); ++seat) {
        portraits.push_back(portraitArt(m_roster.portraitOf(game.setup.players[seat]), colourOfSeat(seat)));
    }
    m_scoreboard->setArt([=](QPainter& painter, const QRectF& box) {
        constexpr double middle = 200;
        const QRectF score(box.center().x() - middle / 2, box.top() + 14, middle, 50);
        theme::drawPanel(painter, box, theme::background, 10);
        theme::drawText(painter, score, Qt::AlignHCenter, Words::score(game.setup, game.scores),
                        theme::font(42, QFont::Bold), theme::text);
        theme::drawText(painter, score.translated(0, 38), Qt::AlignHCenter, Words::format(game.setup),
                        theme::font(14), theme::muted);
        const double side = box.height();
        const double nameWidth = score.left() - side - box.left() - 12;
        for (int seat = 0; const Art& portrait : portraits) {
            const bool onLeft = seat == 0;
            const QRectF head(onLeft ? score.left() - side : score.right(), box.top(), side, side);
            portrait(painter, head.adjusted(12, 12, -12, -12));
            theme::drawText(painter,
                            {onLeft ? head.left() - nameWidth : head.right(), box.top(), nameWidth, side},
                            onLeft ? Qt::AlignRight : Qt::AlignLeft, Words::player(game.setup, seat++),
                            theme::font(17, QFont::DemiBold), theme::text);
        }
    });
}

void ContinueDialog::confirmDiscarding()
{
    if (!m_listing->canOpenCurrent()) {
        return;
    }
    const MatchSummary& game = m_games[m_listing->currentRow()];
    if (MatchStore::needsResigning(game)) {
        confirmResigning(game);
        return;
    }
    const auto discard = [this, id = game.id] {
        m_store.write([id](Records& records) { records.matches.discard(id); });
    };
    ask(this, tr("Discard this game?"), Words::players(game.setup),
        {{tr("Discard"), discard}, {tr("Keep"), {}, true}});
}

void ContinueDialog::confirmResigning(const MatchSummary& game)
{
    const std::vector<int> seats = game.setup.seatsOfPeople();
    std::vector<Choice> choices;
    for (const int seat : seats) {
        const QString name = fontMetrics().elidedText(Words::player(game.setup, seat), Qt::ElideRight, 150);
        const auto resign = [this, id = game.id, seat] {
            m_store.write([=](Records& records) { records.matches.resign(id, seat); });
        };
        choices.push_back({seats.size() == 1 ? tr("Resign") : tr("%1 resigns").arg(name), resign});
    }
    choices.push_back({tr("Keep"), {}, true});
    ask(this, tr("Resign this match?"),
        tr("%1 is under way, so discarding it is a resignation, and counts as a loss.")
            .arg(Words::players(game.setup)),
        choices);
}

} // namespace snooker
