#include "ui/dialogs/players_dialog.h"

#include "ui/dialogs/emblems.h"
#include "ui/dialogs/profile_fields.h"
#include "ui/dialogs/table_art.h"
#include "ui/kit/pictures.h"
#include "ui/kit/widgets.h"
#include "ui/render/theme.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>

namespace snooker {

PlayersDialog::PlayersDialog(QWidget* parent, Roster& roster)
    : Dialog(parent, tr("Players")), m_roster(roster), m_chosen(roster.seated(0)), m_list(new QListWidget),
      m_portrait(new Canvas({128, 128})), m_cuePicture(new Canvas({128, 44})), m_name(new QLineEdit),
      m_problem(makeLabel({}, "warning")), m_picture(new PicturePicker(6)), m_cue(new QComboBox),
      m_guide(new QComboBox), m_elevation(new QCheckBox(tr("Elevation control, for swerve")))
{
    resize(880, 440);
    m_list->setAccessibleName(windowTitle());
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(10);
    body()->addLayout(columns);
    columns->addWidget(m_list, 2);
    auto* card = new QFrame;
    setRole(card, "plate");
    columns->addWidget(card, 5);
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(16, 16, 16, 16);
    grid->setHorizontalSpacing(20);
    grid->addWidget(m_portrait, 0, 0, Qt::AlignTop);
    grid->addLayout(makeForm(), 0, 1);
    grid->addWidget(m_cuePicture, 1, 0, 1, 2, Qt::AlignBottom);
    grid->setColumnStretch(1, 1);

    addTool(tr("New player…"), [this] { askForNewPlayer(); });
    addTool(tr("Merge…"), [this] { askToMerge(); });
    addTool(tr("Remove…"), [this] { confirmRemoving(); });
    addChoice({tr("Close"), {}});
    m_play = addChoice({tr("Play as this player"), [this] { m_roster.seat(0, m_chosen.id); }, true});
    m_list->setFocus();

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_chosen = m_people.at(row);
        showPictures();
        showChosen();
    });
    connect(this, &QDialog::finished, this, &PlayersDialog::rename);
    connect(&roster, &Roster::changed, this, &PlayersDialog::refresh);
    refresh();
    showChosen();
}

QFormLayout* PlayersDialog::makeForm()
{
    setChoices<CueColour>(m_cue);
    setChoices<GuideLevel>(m_guide);
    m_name->setMaxLength(longestName);
    auto* form = new QFormLayout;
    form->setSpacing(10);
    for (const auto& [label, field] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("Name"), m_name},
                                                             {tr("Picture"), m_picture},
                                                             {tr("Cue"), m_cue},
                                                             {tr("Aim guide"), m_guide}}) {
        field->setAccessibleName(label);
        form->addRow(label, field);
    }
    form->addRow(QString(), m_elevation);
    form->addRow(m_problem);

    connect(m_name, &QLineEdit::textChanged, this, &PlayersDialog::reviewName);
    connect(m_name, &QLineEdit::editingFinished, this, &PlayersDialog::rename);
    connect(m_picture, &PicturePicker::picked, this,
            [this] { edit([this](Profile& person) { person.picture = m_picture->picture(); }); });
    connect(m_cue, &QComboBox::currentIndexChanged, this,
            [this] { edit([this](Profile& person) { person.cue = chosen<CueColour>(m_cue); }); });
    connect(m_guide, &QComboBox::currentIndexChanged, this, [this] {
        edit([this](Profile& person) { person.controls.guide = chosen<GuideLevel>(m_guide); });
    });
    connect(m_elevation, &QCheckBox::toggled, this,
            [this](bool on) { edit([on](Profile& person) { person.controls.elevation = on; }); });
    return form;
}

void PlayersDialog::refresh()
{
    const Profile before = std::exchange(m_chosen, m_roster.find(m_chosen.id).value_or(m_roster.seated(0)));
    // Those who are listed keep their places, or the click that ends a renaming would land on someone else.
    const std::vector<Profile> listed = std::exchange(m_people, m_roster.everyone());
    std::ranges::stable_sort(m_people, {}, [&](const Profile& person) {
        return std::ranges::find(listed, person.id, &Profile::id);
    });
    const QSignalBlocker quiet(m_list);
    while (m_list->count() > std::ssize(m_people)) {
        delete m_list->takeItem(0);
    }
    for (int row = 0; const Profile& person : m_people) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setIcon(iconOf(person.picture));
        item->setText(person.id == m_roster.seated(0).id ? tr("%1 (playing)").arg(Words::person(person.name))
                                                         : Words::name(person.name));
        if (person.id == m_chosen.id) {
            m_list->setCurrentRow(row);
        }
        ++row;
    }
    showPictures();
    if (m_chosen.id != before.id) {
        showChosen();
    }
}

void PlayersDialog::showPictures()
{
    m_portrait->setArt(portraitArt(m_chosen.picture, theme::gold));
    m_cuePicture->setArt(cueArt(m_chosen.cue, Cloth::Green, CuePart::Whole));
}

void PlayersDialog::showChosen()
{
    const Profile person = m_chosen;
    m_name->setText(Words::name(person.name));
    m_picture->setPicture(person.picture);
    choose(m_cue, person.cue);
    choose(m_guide, person.controls.guide);
    m_elevation->setChecked(person.controls.elevation);
    reviewName();
}

void PlayersDialog::edit(const std::function<void(Profile&)>& change)
{
    Profile person = m_chosen;
    change(person);
    if (person != m_chosen) {
        m_roster.update(person);
    }
}

QString PlayersDialog::problemWith(const QString& name, ProfileId owner) const
{
    const std::optional<Profile> namesake = m_roster.findByName(name);
    return namesake && namesake->id != owner
               ? tr("There is a player of that name already. If they are one person, merge them.")
               : Words::problemWith({name});
}

void PlayersDialog::reviewName()
{
    m_problem->setText(problemWith(tidyName(m_name->text()), m_chosen.id));
    m_play->setEnabled(m_problem->text().isEmpty());
}

void PlayersDialog::rename()
{
    if (const QString name = tidyName(m_name->text()); problemWith(name, m_chosen.id).isEmpty()) {
        edit([&](Profile& person) { person.name = storedName(name); });
    }
}

void PlayersDialog::askForNewPlayer()
{
    auto* dialog = new Dialog(this, tr("New player"));
    auto* name = new QLineEdit;
    name->setMaxLength(longestName);
    name->setAccessibleName(tr("Name"));
    name->setPlaceholderText(tr("Name"));
    QLabel* problem = makeLabel({}, "warning");
    dialog->body()->addWidget(name);
    dialog->body()->addWidget(problem);
    dialog->addChoice(cancel());
    const auto add = [this, name] {
        m_chosen = m_roster.enrol(tidyName(name->text()), 0);
        refresh();
        showChosen();
    };
    QPushButton* button = dialog->addChoice({tr("Add"), add, true});
    button->setEnabled(false);
    connect(name, &QLineEdit::textChanged, this, [=, this](const QString& text) {
        problem->setText(problemWith(tidyName(text), ProfileId::None));
        button->setEnabled(problem->text().isEmpty());
    });
    name->setFocus();
    dialog->open();
}

void PlayersDialog::askToMerge()
{
    auto* dialog = new Dialog(this, tr("Merge two players"));
    auto* others = new QComboBox;
    others->setAccessibleName(tr("Merge into"));
    others->setPlaceholderText(tr("Choose a player"));
    for (const Profile& person : m_people) {
        if (person.id != m_chosen.id) {
            others->addItem(iconOf(person.picture), Words::person(person.name), toSql(person.id));
        }
    }
    dialog->body()->addWidget(
        makeLabel(tr("Every game and score of %1 goes to the player chosen here, and their matches against "
                     "each other no longer count. This cannot be undone.")
                      .arg(Words::person(m_chosen.name))));
    dialog->body()->addWidget(others);
    const auto merge = [this, others, from = m_chosen.id] {
        m_roster.merge(from, idOf<ProfileId>(others->currentData()));
    };
    QPushButton* button = dialog->addChoice({tr("Merge"), merge});
    button->setEnabled(false);
    connect(others, &QComboBox::currentIndexChanged, button, [button] { button->setEnabled(true); });
    dialog->addChoice({tr("Cancel"), {}, true});
    dialog->open();
}

void PlayersDialog::confirmRemoving()
{
    ask(this, tr("Remove %1?").arg(Words::person(m_chosen.name)),
        tr("Their scores, rating and games will be deleted for good. Matches against other people stay in "
           "those people’s records."),
        {{tr("Remove"), [this, id = m_chosen.id] { m_roster.remove(id); }}, {tr("Keep"), {}, true}});
}

} // namespace snooker
