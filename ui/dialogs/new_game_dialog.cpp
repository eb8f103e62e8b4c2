#include "ui/dialogs/new_game_dialog.h"

#include "ui/dialogs/emblems.h"
#include "ui/dialogs/match_options.h"
#include "ui/dialogs/podium.h"
#include "ui/dialogs/profile_fields.h"
#include "ui/dialogs/table_art.h"
#include "ui/kit/widgets.h"
#include "ui/render/theme.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QStackedWidget>
#include <QVBoxLayout>

#include <ranges>

namespace snooker {
namespace {

constexpr std::array usualLengths{1, 3, 5, 7};
constexpr int mostCardsAcross = 5;

/// A card for each of some values, which keeps `current` at the one that is marked.
template <typename Value, typename Values, typename Face>
CardPicker* cardsFor(const QString& name, Value& current, const Values& values, Face faceOf)
{
    const std::vector<CardFace> faces(std::from_range, values | std::views::transform(faceOf));
    auto* cards = new CardPicker(name, faces, mostCardsAcross);
    QObject::connect(cards, &CardPicker::picked, cards,
                     [&current, values](int index) { current = values[index]; });
    cards->setCurrent(static_cast<int>(std::ranges::find(values, current) - values.begin()));
    return cards;
}

} // namespace

NewGameDialog::NewGameDialog(QWidget* parent, const Services& services, Lineup lineup)
    : Dialog(parent, titleOf(lineup)), m_services(services), m_lineup(lineup),
      m_setup(services.setupFor(lineup)), m_pages(new QStackedWidget), m_note(makeLabel({}, "note"))
{
    resize(860, 480);
    body()->addWidget(m_pages, 1);
    body()->addWidget(m_note);
    m_pages->addWidget(makeCards());
    if (m_setup.isForOne()) {
        addTool(tr("Hero board"), [this] { emit boardRequested(Board::mainFor(m_setup)); });
    } else {
        addMore();
    }
    addChoice(cancel());
    addStartButtons();
    if (lineup == Lineup::Computer) {
        addAside(tr("Watch two computers…"), [this, watch = services.actions[Action::Watch]] {
            reject();
            watch->trigger();
        });
    }
    mentionUnfinished();
    refresh();
    if (m_names[0]) {
        m_names[0]->beginTyping();
    }
}

QString NewGameDialog::titleOf(Lineup lineup)
{
    switch (lineup) {
    case Lineup::Solo:
        return Words::of(&usualGameFor(1));
    case Lineup::Versus:
        return tr("Two players");
    case Lineup::Computer:
        return tr("Play the computer");
    case Lineup::Watch:
        break;
    }
    return tr("Watch two computers");
}

/// One person stands beside the cards, and two face each other above them.
QWidget* NewGameDialog::makeCards()
{
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    auto* column = new QVBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(24);
    column->setSpacing(4);
    const std::vector<int> people = m_setup.seatsOfPeople();
    if (people.size() == 1) {
        row->addLayout(makePerson(people.front()), 2);
    }
    row->addLayout(column, 7);
    if (people.size() == 2) {
        auto* pair = new QHBoxLayout;
        column->addLayout(pair, 1);
        column->addSpacing(10);
        pair->addStretch(1);
        pair->addLayout(makePerson(0), 3);
        pair->addWidget(makeLabel(tr("VS"), "versus"), 2, Qt::AlignCenter);
        pair->addLayout(makePerson(1), 3);
        pair->addStretch(1);
    }

    addSection(column, m_setup.isForOne() ? makeTables() : makeGames());
    for (int seat = 0; seat < m_setup.playerCount(); ++seat) {
        if (m_setup.players[seat].computer) {
            addSection(column, makeComputers(seat));
        }
    }
    if (m_setup.isForOne()) {
        m_bestRuns = new Canvas({300, 150});
        m_bestRuns->setAccessibleName(tr("Scores to beat"));
        addSection(column, m_bestRuns);
    }
    return page;
}

void NewGameDialog::addSection(QVBoxLayout* column, QWidget* contents) const
{
    column->addWidget(makeLabel(contents->accessibleName(), "section"));
    column->addWidget(contents, 1);
    column->addSpacing(2);
    if (const auto* cards = qobject_cast<CardPicker*>(contents)) {
        connect(cards, &CardPicker::picked, this, &NewGameDialog::refresh);
    }
}

QLayout* NewGameDialog::makePerson(int seat)
{
    auto* name = new NameBox(m_services.roster, tr("Name of player %1").arg(seat + 1),
                             QString::fromStdString(m_setup.players[seat].name));
    m_names[seat] = name;
    connect(name, &NameBox::editTextChanged, this, &NewGameDialog::refresh);

    auto* column = new QVBoxLayout;
    column->setSpacing(12);
    column->addStretch();
    column->addWidget(portraitFor(name, m_services.roster, colourOfSeat(seat)));
    column->addWidget(name);
    column->addStretch();
    return column;
}

QWidget* NewGameDialog::makeGames()
{
    std::vector<const Game*> games;
    std::ranges::copy_if(allGames(), std::back_inserter(games),
                         [this](const Game* game) { return game->info().players == m_setup.playerCount(); });
    return cardsFor(tr("Rules"), m_setup.rules.game, games, [this](const Game* game) {
        return CardFace{.title = Words::of(game),
                        .tip = Words::of(game->info().summary),
                        .art = gameArt(*game, m_services.settings.preferences().cloth)};
    });
}

QWidget* NewGameDialog::makeTables()
{
    return cardsFor(tr("Table"), m_setup.table, allOf<TablePreset>(), [this](TablePreset table) {
        return CardFace{.title = Words::of(table),
                        .tip = noteOn(table),
                        .art = pocketArt(table, m_services.settings.preferences().cloth)};
    });
}

QWidget* NewGameDialog::makeComputers(int seat)
{
    const bool alone = m_lineup != Lineup::Watch;
    return cardsFor(alone ? tr("Opponent") : tr("Computer %1").arg(seat + 1),
                    m_setup.players[seat].computer->level, allOf<Level>(), [alone](Level level) {
                        return CardFace{.title = Words::of(level),
                                        .caption = alone ? traitOf(level) : QString(),
                                        .art = portraitArt(level, theme::muted)};
                    });
}

void NewGameDialog::addMore()
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(4);
    addSection(column, makeTables());
    m_options = new MatchOptions(m_setup);
    column->addSpacing(4);
    column->addWidget(m_options);
    m_pages->addWidget(page);
    connect(m_options, &MatchOptions::changed, this, &NewGameDialog::refresh);

    QPushButton* turn =
        addTool(tr("More"), [this] { m_pages->setCurrentIndex(1 - m_pages->currentIndex()); });
    connect(m_pages, &QStackedWidget::currentChanged, turn,
            [turn](int index) { turn->setText(index == 0 ? tr("More") : tr("Back")); });
}

void NewGameDialog::addStartButtons()
{
    for (std::size_t button = 0; button < usualLengths.size(); ++button) {
        m_starts.push_back(addChoice({{}, [this, button] { start(lengthAt(button)); }}));
    }
}

void NewGameDialog::mentionUnfinished()
{
    m_services.store.read(
        this, [](Records& records) { return !records.matches.unfinished().empty(); },
        [this](bool any) {
            if (any) {
                body()->addWidget(
                    makeLabel(tr("Unfinished games are kept under Continue on the main menu."), "small"));
            }
        });
}

int NewGameDialog::lengthAt(std::size_t button) const
{
    if (!m_setup.game().varies(Variable::Frames)) {
        return m_setup.bestOf;
    }
    return button + 1 == usualLengths.size() ? std::max(usualLengths.back(), m_setup.bestOf)
                                             : usualLengths[button];
}

/// The length that is chosen already is the one that Enter starts. A game of fixed length has one button.
void NewGameDialog::showLengths()
{
    const bool varies = m_setup.game().varies(Variable::Frames);
    for (std::size_t index = 0; QPushButton* button : m_starts) {
        const int length = lengthAt(index);
        const bool shown = varies || index == 0;
        const bool usual = shown && length == m_setup.bestOf;
        button->setHidden(!shown);
        button->setText(varies ? MatchOptions::lengthOf(length) : tr("Start"));
        button->setAccessibleName(usual ? tr("Start") : QString());
        button->setIcon(iconFrom([usual](QPainter& painter, const QRectF& box) {
            paintPlaySign(painter, box, usual ? theme::background : theme::gold);
        }));
        if (usual) {
            setPrimary(button);
        }
        ++index;
    }
}

void NewGameDialog::showBestRuns()
{
    m_services.store.read(
        this,
        [board = Board::mainFor(m_setup)](Records& records) { return records.board.top(board, medalCount); },
        [this](const std::vector<Score>& best) { m_bestRuns->setArt(podiumArt(placesOf(best))); });
}

QString NewGameDialog::note() const
{
    return Words::joined({Words::of(m_setup.game().info().summary), noteOn(m_setup.table)});
}

void NewGameDialog::refresh()
{
    m_options ? m_options->followGame() : showBestRuns();
    showLengths();

    QStringList names;
    for (const int seat : m_setup.seatsOfPeople()) {
        names << m_names[seat]->name();
    }
    const QString problem = Words::problemWith(names);
    m_note->setText(problem.isEmpty() ? note() : problem);
    setRole(m_note, problem.isEmpty() ? "note" : "warning");
    for (QPushButton* button : m_starts) {
        button->setEnabled(problem.isEmpty());
    }
}

void NewGameDialog::start(int bestOf)
{
    Roster& roster = m_services.roster;
    for (const int seat : m_setup.seatsOfPeople()) {
        roster.seat(seat, roster.enrol(m_names[seat]->name(), seat).id);
    }
    m_setup.bestOf = bestOf;
    m_services.settings.rememberSetup(m_lineup, m_setup);
    emit chosen(roster.withSeats(m_setup.withinGame()));
}

/// Letters that nothing else has taken begin a name.
void NewGameDialog::keyPressEvent(QKeyEvent* event)
{
    const QString typed = event->text();
    if (m_names[0] != nullptr && m_names[0]->isVisible() && !typed.isEmpty() &&
        typed.front().isLetterOrNumber() &&
        !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        m_names[0]->setFocus();
        m_names[0]->setEditText(typed);
    } else {
        Dialog::keyPressEvent(event);
    }
}

QString NewGameDialog::noteOn(TablePreset table)
{
    switch (table) {
    case TablePreset::Club:
        return tr("The club table has generous pockets.");
    case TablePreset::Tournament:
        return tr("The tournament table has the tight pockets seen on television.");
    case TablePreset::Classic:
        break;
    }
    return tr("The classic table has no spin, and cushions rebound like mirrors.");
}

QString NewGameDialog::traitOf(Level level)
{
    switch (level) {
    case Level::Beginner:
        return tr("Misses a lot");
    case Level::Amateur:
        return tr("Pots a few");
    case Level::Club:
        return tr("Builds breaks");
    case Level::Professional:
        return tr("Seldom misses");
    case Level::Champion:
        break;
    }
    return tr("Makes centuries");
}

} // namespace snooker
