#include "ui/dialogs/hero_board_dialog.h"

#include "ui/dialogs/career_dialog.h"
#include "ui/dialogs/listing.h"
#include "ui/dialogs/recovery_dialog.h"
#include "ui/kit/widgets.h"

#include <QTabBar>
#include <QVBoxLayout>

namespace snooker {
namespace {

constexpr int anyGuide = -1;

enum Tab { SoloTab, PlayersTab, BreaksTab, ComputerTab, MatchesTab, FirstExtraTab };

} // namespace

HeroBoardDialog::HeroBoardDialog(QWidget* parent, Store& store, std::vector<ExtraPage> extraPages,
                                 std::vector<Score> newScores, const std::optional<Board>& first)
    : Dialog(parent, tr("Hero board")), m_store(store), m_extraPages(std::move(extraPages)),
      m_newScores(std::move(newScores)), m_tabs(new QTabBar), m_discipline(new QComboBox),
      m_table(new QComboBox), m_guide(new QComboBox)
{
    resize(960, 580);
    addTabs();
    addFilters();
    m_open = addTool({}, [this] { m_page->listing().openCurrent(); });
    m_close = addChoice(dismiss());
    addHousekeeping();
    m_tabs->setFocus();
    for (QWidget* tool : std::initializer_list<QWidget*>{m_discipline, m_table, m_guide, m_open, m_clear}) {
        tool->hide();
    }
    if (first) {
        openAt(*first);
    }
    store.watch(
        this, [](Records& records) { return records.board.latest(); },
        [this](const std::optional<Board>& latest) {
            m_clear->setVisible(latest.has_value());
            if (!m_page) {
                openAt(latest.value_or(Board()));
            }
        });
}

void HeroBoardDialog::addTabs()
{
    m_tabs->setAccessibleName(windowTitle());
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    for (const QString& title :
         {Words::of(&usualGameFor(1)), tr("Players"), tr("Breaks"), tr("Computer"), tr("Matches")}) {
        m_tabs->addTab(title);
    }
    for (const ExtraPage& page : m_extraPages) {
        m_tabs->addTab(page.title);
    }
    body()->addWidget(m_tabs);
    body()->addStretch(); // Until there is a page.
    connect(m_tabs, &QTabBar::currentChanged, this, &HeroBoardDialog::showPage);
}

void HeroBoardDialog::addFilters()
{
    setChoices(m_table, allOf<TablePreset>(),
               [](TablePreset table) { return tr("Table: %1").arg(Words::of(table)); });
    for (const Discipline& each : allDisciplines()) {
        m_discipline->addItem(Words::of(each.name));
    }
    m_guide->addItem(tr("Any guide"), anyGuide);
    for (const GuideLevel level : {GuideLevel::Off, GuideLevel::Line, GuideLevel::Ghost}) {
        m_guide->addItem(Words::of(level), static_cast<int>(level));
    }
    for (const auto& [filter, name] :
         {std::pair(m_discipline, tr("Game")), {m_table, tr("Table")}, {m_guide, tr("Aim guide")}}) {
        filter->setAccessibleName(name);
        addTool(filter);
        connect(filter, &QComboBox::currentIndexChanged, this, &HeroBoardDialog::showPage);
    }
}

void HeroBoardDialog::addHousekeeping()
{
    QPushButton* restore =
        addAside(tr("Restore…"), [this] { (new RecoveryDialog(this, m_store, m_store.recovery()))->open(); });
    restore->setVisible(m_store.recovery().offer.has_value());
    connect(&m_store, &Store::inspected, this,
            [restore](const Recovery& recovery) { restore->setVisible(recovery.offer.has_value()); });
    m_clear = addAside(tr("Clear…"), [this] { confirmClearing(); });
}

void HeroBoardDialog::openAt(const Board& board)
{
    const std::array quiet{QSignalBlocker(m_tabs), QSignalBlocker(m_discipline), QSignalBlocker(m_table)};
    if (const auto extra = std::ranges::find(m_extraPages, board, &ExtraPage::board);
        extra != m_extraPages.end()) {
        m_tabs->setCurrentIndex(FirstExtraTab + static_cast<int>(extra - m_extraPages.begin()));
    }
    if (board == Board::matches()) {
        m_tabs->setCurrentIndex(MatchesTab);
    }
    for (int row = 0; const Discipline& each : allDisciplines()) {
        if (board == Board::breaks(each) || board == Board::ratings(each)) {
            m_tabs->setCurrentIndex(board.isOfBreaks() ? BreaksTab : PlayersTab);
            m_discipline->setCurrentIndex(row);
        }
        ++row;
    }
    for (const TablePreset table : allOf<TablePreset>()) {
        if (board == Board::runs(usualGameFor(1), table)) {
            choose(m_table, table);
        }
    }
    showPage();
}

void HeroBoardDialog::showPage()
{
    setPrimary(m_close);
    delete m_page;
    m_page = makePage();
    body()->addWidget(m_page, 1);
    m_page->follow(m_tabs);
    connect(m_page, &BoardPage::filled, this,
            [this](QPushButton* play) { setPrimary(play ? play : m_close); });

    const int tab = m_tabs->currentIndex();
    m_table->setVisible(tab == SoloTab);
    m_discipline->setVisible(tab > SoloTab && tab < MatchesTab);
    m_guide->setVisible(tab < MatchesTab);
    m_open->setText(tab == PlayersTab || tab == ComputerTab ? tr("Career") : tr("Replay"));
    m_open->hide();
    connect(&m_page->listing(), &Listing::currentCellChanged, m_open,
            [this] { m_open->setVisible(m_page->listing().canOpenCurrent()); });
}

BoardPage* HeroBoardDialog::makePage()
{
    const int tab = m_tabs->currentIndex();
    const auto replay = [this](MatchId game) { emit replayRequested(game); };
    const auto openCareer = [=, this](const Standing& standing) {
        (new CareerDialog(this, m_store, standing, discipline(), replay))->open();
    };
    const BoardPage::Context context{.store = m_store,
                                     .title = m_tabs->tabText(tab),
                                     .guide = tab < MatchesTab ? guide() : std::nullopt,
                                     .discipline = discipline(),
                                     .play = invitation(),
                                     .replay = replay,
                                     .openCareer = openCareer};
    switch (tab) {
    case SoloTab:
        return BoardPage::ofScores(context, Board::runs(usualGameFor(1), chosen<TablePreset>(m_table)),
                                   tr("Score"), m_newScores, true);
    case PlayersTab:
        return BoardPage::ofRatings(context);
    case BreaksTab:
        return BoardPage::ofScores(context, Board::breaks(discipline()), tr("Break"), m_newScores, true);
    case ComputerTab:
        return BoardPage::ofLevels(context);
    case MatchesTab:
        return BoardPage::ofMatches(context);
    default:
        return BoardPage::ofScores(context, m_extraPages[tab - FirstExtraTab].board, tr("Score"), m_newScores,
                                   false);
    }
}

Choice HeroBoardDialog::invitation()
{
    const int tab = m_tabs->currentIndex();
    if (tab >= FirstExtraTab) {
        return m_extraPages[tab - FirstExtraTab].play;
    }
    const bool alone = tab == SoloTab;
    return {alone ? tr("Play Solo 25") : tr("Play the computer"),
            [this, alone] { emit playRequested(alone ? Lineup::Solo : Lineup::Computer); }};
}

void HeroBoardDialog::confirmClearing()
{
    const auto clear = [this] {
        m_store.write([](Records& records) { records.board.clear(); });
        m_newScores.clear();
    };
    ask(this, tr("Clear the hero board?"),
        tr("Every score, rating and finished match will be deleted for good, from the backups too. Players, "
           "unfinished games and drill bests are kept."),
        {{tr("Clear"), clear}, {tr("Keep"), {}, true}});
}

const Discipline& HeroBoardDialog::discipline() const
{
    return allDisciplines()[m_discipline->currentIndex()];
}

std::optional<GuideLevel> HeroBoardDialog::guide() const
{
    return chosen<int>(m_guide) == anyGuide ? std::nullopt : std::optional(chosen<GuideLevel>(m_guide));
}

} // namespace snooker
