#include "ui/dialogs/board_page.h"

#include "ui/dialogs/emblems.h"
#include "ui/dialogs/form_art.h"
#include "ui/dialogs/match_listing.h"
#include "ui/dialogs/podium.h"
#include "ui/kit/widgets.h"

#include <QGridLayout>

namespace snooker {
namespace {

constexpr int scoresShown = 50;
constexpr QSize podiumSize(300, 170);

} // namespace

template <typename Read, typename Fill>
void BoardPage::watch(const Read& read, const Fill& fill)
{
    m_context.store.watch(this, read, [this, fill](auto&& found) {
        m_listing->clearRows();
        fill(std::forward<decltype(found)>(found));
        const bool empty = m_listing->rowCount() == 0;
        m_contents->setHidden(empty);
        m_invitation->setVisible(empty);
        emit filled(empty ? m_play : nullptr);
    });
}

template <typename Fill>
void BoardPage::watchStandings(const Fill& fill)
{
    watch([guide = m_context.guide, discipline = m_context.discipline](
              Records& records) { return records.board.standings(guide, discipline); },
          fill);
}

BoardPage::BoardPage(Context context, Listing* listing)
    : m_context(std::move(context)), m_listing(listing), m_contents(new QWidget),
      m_play(new QPushButton(literal(m_context.play.label))), m_invitation(makeInvitation())
{
    auto* grid = new QGridLayout(m_contents);
    grid->setContentsMargins({});
    grid->setSpacing(10);
    grid->addWidget(listing, 0, 1);
    grid->setColumnStretch(1, 5);
    grid->setRowStretch(0, 3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* part : {m_contents, m_invitation}) {
        layout->addWidget(part);
        part->hide();
    }
}

QWidget* BoardPage::makeInvitation()
{
    auto* invitation = new QWidget;
    connect(m_play, &QPushButton::clicked, this, m_context.play.act);
    auto* words = new QVBoxLayout;
    words->setSpacing(12);
    words->addStretch();
    words->addWidget(makeLabel(tr("The top step is free"), "heading"));
    words->addWidget(makeLabel(m_context.guide
                                   ? tr("Nobody has a result here with this aim guide yet.")
                                   : tr("Finish a game, and your name will be the first one here."),
                               "note"));
    words->addWidget(m_play, 0, Qt::AlignLeft);
    words->addStretch();
    auto* row = new QHBoxLayout(invitation);
    row->setContentsMargins({});
    row->setSpacing(36);
    row->addWidget(new Canvas(podiumSize, podiumArt({})), 1);
    row->addLayout(words, 1);
    return invitation;
}

Canvas* BoardPage::addCanvas(QSize leastSize, int row, int column)
{
    auto* canvas = new Canvas(leastSize);
    auto* grid = static_cast<QGridLayout*>(m_contents->layout());
    grid->addWidget(canvas, row, column);
    if (column == 0) {
        grid->setColumnStretch(0, 3);
    }
    return canvas;
}

void BoardPage::fillPodium(Canvas* podium, std::vector<Place> places)
{
    m_medallists = static_cast<int>(places.size());
    QStringList spoken;
    for (const Place& place : places) {
        spoken << Words::name(place.hero.name);
    }
    podium->setArt(podiumArt(std::move(places)),
                   spoken.isEmpty() ? QString() : tr("On the podium: %1").arg(spoken.join(", ")));
}

void BoardPage::followChosen(Canvas* canvas, void (*fill)(Canvas&, const Standing&))
{
    connect(m_listing, &Listing::currentCellChanged, canvas, [=, this](int row) {
        if (row >= 0) {
            fill(*canvas, m_standings[row]);
        }
    });
}

void BoardPage::follow(QWidget* control) const
{
    setTabOrder(control, m_listing);
    setTabOrder(m_listing, m_play);
}

void BoardPage::addRanked(int rank, const Hero& hero, const QStringList& cells, std::function<void()> open,
                          bool highlighted)
{
    m_listing->addRow(QStringList{QString::number(rank), Words::name(hero.name)} + cells, std::move(open),
                      highlighted);
    static const Art nothing = [](QPainter&, const QRectF&) {}; // Keeps the numbers in line.
    m_listing->setPicture(0, iconFrom(rank <= m_medallists ? medalArt(rank) : nothing));
    m_listing->setPicture(1, iconOf(hero.picture));
}

BoardPage* BoardPage::ofScores(const Context& context, const Board& board, const QString& figure,
                               const std::vector<Score>& newScores, bool hasGuide)
{
    QStringList headers{tr("Rank"), tr("Name"), figure, tr("Date")};
    if (hasGuide) {
        headers << tr("Aim guide");
    }
    auto* page = new BoardPage(context, new Listing(context.title, headers, 1));
    Canvas* podium = page->addCanvas(podiumSize, 0, 0);
    const auto read = [=, guide = context.guide](Records& records) {
        std::vector<Score> scores = records.board.top(board, scoresShown, guide);
        // A new score is shown with its rank even when that is far down the list.
        std::ranges::copy_if(newScores, std::back_inserter(scores), [&](const Score& score) {
            return score.board == board && score.rank > scoresShown && !guide && !scores.empty();
        });
        return scores;
    };
    page->watch(read, [=](const std::vector<Score>& scores) {
        page->fillPodium(podium, placesOf(scores));
        for (const Score& score : scores) {
            const std::function<void()> replay = [page, game = score.game] { page->m_context.replay(*game); };
            page->addRanked(score.rank, score.hero,
                            {QString::number(score.points), Words::date(score.time),
                             score.guide ? Words::of(*score.guide) : QString()},
                            score.game ? replay : nullptr,
                            std::ranges::count(newScores, score.id, &Score::id) > 0);
        }
    });
    return page;
}

BoardPage* BoardPage::ofRatings(const Context& context)
{
    const QStringList headers{tr("Rank"), tr("Name"), tr("Rating"), tr("Won"), tr("Lost"), tr("Last played")};
    auto* page = new BoardPage(context, new Listing(context.title, headers, 1));
    Canvas* podium = page->addCanvas(podiumSize, 0, 0);
    page->followChosen(page->addCanvas({podiumSize.width(), 104}, 1, 0), FormArt::showRatings);
    page->followChosen(page->addCanvas({podiumSize.width(), 104}, 1, 1), FormArt::showRivals);
    page->watchStandings([=](std::vector<Standing> standings) {
        std::ranges::stable_partition(standings, deservesPodium);
        page->m_standings = std::move(standings);
        page->fillPodium(podium, placesOf(page->m_standings));
        for (int rank = 1; const Standing& standing : page->m_standings) {
            const auto [won, played] = standing.matches;
            page->addRanked(rank++, standing.hero,
                            {QString::number(qRound(standing.rating)), QString::number(won),
                             QString::number(played - won), Words::date(standing.lastPlayed)},
                            [page, &standing] { page->m_context.openCareer(standing); });
        }
    });
    return page;
}

BoardPage* BoardPage::ofLevels(const Context& context)
{
    QStringList headers{tr("Won–lost against")};
    std::ranges::transform(allOf<Level>(), std::back_inserter(headers),
                           [](Level level) { return Words::of(level); });
    auto* page = new BoardPage(context, new Listing(context.title, headers, 0));
    page->followChosen(page->addCanvas({podiumSize.width(), 176}, 1, 1), FormArt::showLevels);
    page->watchStandings([page](std::vector<Standing> standings) {
        std::erase_if(standings, [](const Standing& standing) {
            return std::ranges::max(standing.againstLevel, {}, &Tally::tried).tried == 0;
        });
        page->m_standings = std::move(standings);
        for (const Standing& standing : page->m_standings) {
            QStringList cells{Words::name(standing.hero.name)};
            std::ranges::transform(standing.againstLevel, std::back_inserter(cells), Words::record);
            page->m_listing->addRow(cells, [page, standing] { page->m_context.openCareer(standing); });
            page->m_listing->setPicture(0, iconOf(standing.hero.picture));
        }
    });
    return page;
}

BoardPage* BoardPage::ofMatches(const Context& context)
{
    auto* listing = new MatchListing(context.title, context.replay);
    auto* page = new BoardPage(context, listing);
    page->watch([](Records& records) { return MatchListing::read(records); },
                [listing](const MatchListing::Contents& found) { listing->setContents(found); });
    return page;
}

} // namespace snooker
