#include "ui/dialogs/new_game_dialog.h"

#include "ui/dialogs/profile_fields.h"
#include "ui/kit/widgets.h"

#include <QFormLayout>

namespace snooker {
namespace {

/// From the first to the last in steps.
std::vector<int> series(int first, int last, int step)
{
    std::vector<int> values;
    for (int value = first; value <= last; value += step) {
        values.push_back(value);
    }
    return values;
}

} // namespace

template <typename Value, typename Values, typename Name>
QComboBox* NewGameDialog::addOption(QFormLayout* form, const QString& label, Value& value,
                                    const Values& values, Name name)
{
    auto* box = new QComboBox;
    box->setAccessibleName(label);
    setChoices(box, values, name);
    choose(box, value);
    value = snooker::chosen<Value>(box);
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, &value] {
        value = snooker::chosen<Value>(box);
        refresh();
    });
    form->addRow(label, box);
    return box;
}

template <typename Enum>
QComboBox* NewGameDialog::addOption(QFormLayout* form, const QString& label, Enum& value)
{
    return addOption(form, label, value, allOf<Enum>(), [](Enum each) { return Words::of(each); });
}

NewGameDialog::NewGameDialog(QWidget* parent, const Services& services, Lineup lineup)
    : Dialog(parent, titleOf(lineup)), m_services(services), m_setup(services.setupFor(lineup)),
      m_note(makeLabel({}, "note")), m_problem(makeLabel({}, "warning"))
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(28);
    grid->setVerticalSpacing(20);
    body()->addLayout(grid);
    const auto formAt = [grid](int row, int column) {
        auto* form = new QFormLayout;
        form->setSpacing(8);
        grid->addLayout(form, row, column);
        grid->setColumnMinimumWidth(column, 290);
        grid->setColumnStretch(column, 1);
        return form;
    };
    QFormLayout* first = formAt(0, 0);
    addPlayer(first, 0);
    if (m_setup.isForOne()) {
        addOption(first, tr("Table"), m_setup.table);
    } else {
        addPlayer(formAt(0, 1), 1);
        QFormLayout* left = formAt(1, 0);
        addMatchOptions(left, formAt(1, 1));
    }
    for (QLabel* label : findChildren<QLabel*>()) {
        label->setMinimumWidth(label->buddy() ? 78 : 0);
    }

    m_note->setMinimumHeight(2 * m_note->fontMetrics().lineSpacing() + 4);
    m_note->setAlignment(Qt::AlignTop);
    body()->addWidget(m_note);
    QLabel* kept = makeLabel(tr("Unfinished games are kept under Continue on the main menu."), "note");
    body()->addWidget(kept);
    kept->hide();
    services.store.read(
        this, [](Records& records) { return !records.matches.unfinished().empty(); },
        [kept](bool any) { kept->setVisible(any); });
    body()->addWidget(m_problem);

    if (lineup == Lineup::Computer) {
        addTool(tr("Watch two computers…"), [this, watch = services.actions[Action::Watch]] {
            reject();
            watch->trigger();
        });
    }
    addChoice(cancel());
    m_start = addChoice({tr("Start"), [this, lineup] { start(lineup); }, true});
    refresh();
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

void NewGameDialog::addPlayer(QFormLayout* form, int seat)
{
    Player& player = m_setup.players[seat];
    if (player.computer) {
        addOption(form, tr("Computer"), player.computer->level);
        addOption(form, tr("Style"), player.computer->style);
    } else {
        m_names[seat] = new NameBox(m_services.roster, tr("Name of player %1").arg(seat + 1),
                                    QString::fromStdString(player.name));
        connect(m_names[seat], &NameBox::editTextChanged, this, &NewGameDialog::refresh);
        form->addRow(tr("Name"), m_names[seat]);
    }
    if (!m_setup.isForOne()) {
        makeVariable(
            Variable::HeadStart,
            addOption(form, tr("Head start"), player.handicap, series(0, MatchSetup::maxHandicap, 7),
                      [](int points) { return points == 0 ? tr("None") : tr("%1 points").arg(points); }));
    }
}

void NewGameDialog::addGames(QFormLayout* form)
{
    auto* box = new QComboBox;
    box->setAccessibleName(tr("Rules"));
    for (int index = 0; const Game* game : allGames()) {
        if (game->info().players == m_setup.playerCount()) {
            box->addItem(Words::of(game), index);
        }
        if (game == m_setup.rules.game) {
            choose(box, index);
        }
        ++index;
    }
    connect(box, &QComboBox::currentIndexChanged, this, [this, box] {
        m_setup.rules.game = allGames()[snooker::chosen<int>(box)];
        refresh();
    });
    form->addRow(tr("Rules"), box);
}

void NewGameDialog::addMatchOptions(QFormLayout* left, QFormLayout* right)
{
    Rules& rules = m_setup.rules;
    addGames(left);
    makeVariable(Variable::MissRule, addOption(left, tr("Miss rule"), rules.miss));
    addOption(left, tr("Table"), m_setup.table);
    makeVariable(
        Variable::Frames,
        addOption(right, tr("Frames"), m_setup.bestOf, series(1, MatchSetup::maxFrames, 2),
                  [](int frames) { return frames == 1 ? tr("One frame") : tr("Best of %1").arg(frames); }));
    makeVariable(Variable::Reds, addOption(right, tr("Reds"), rules.reds, std::array{15, 10, 6},
                                           [](int reds) { return QString::number(reds); }));
    makeVariable(
        Variable::ShotClock,
        addOption(right, tr("Shot clock"), rules.shotClock, std::array{0, 15, 20, 30, 45, 60, 90},
                  [](int seconds) { return seconds == 0 ? tr("None") : tr("%1 seconds").arg(seconds); }));
}

void NewGameDialog::makeVariable(Variable variable, QComboBox* box)
{
    box->setPlaceholderText(tr("Set by the rules"));
    m_variables.push_back({variable, box, box->currentIndex()});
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

void NewGameDialog::refresh()
{
    m_note->setText(Words::joined({Words::of(m_setup.game().info().summary), noteOn(m_setup.table)}));
    for (auto& [variable, box, row] : m_variables) {
        const QSignalBlocker quiet(box);
        row = box->currentIndex() < 0 ? row : box->currentIndex();
        box->setEnabled(m_setup.game().varies(variable));
        box->setCurrentIndex(m_setup.game().varies(variable) ? row : -1);
    }

    QStringList names;
    for (const int seat : m_setup.seatsOfPeople()) {
        names << m_names[seat]->name();
    }
    const QString problem = Words::problemWith(names);
    m_problem->setText(problem);
    m_problem->setVisible(!problem.isEmpty());
    m_start->setEnabled(problem.isEmpty());
}

void NewGameDialog::start(Lineup lineup)
{
    Roster& roster = m_services.roster;
    for (const int seat : m_setup.seatsOfPeople()) {
        roster.seat(seat, roster.enrol(m_names[seat]->name(), seat).id);
    }
    m_services.settings.rememberSetup(lineup, m_setup);
    emit chosen(roster.withSeats(m_setup.withinGame()));
}

} // namespace snooker
