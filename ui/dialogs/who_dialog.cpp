#include "ui/dialogs/who_dialog.h"

#include "ui/dialogs/emblems.h"
#include "ui/dialogs/profile_fields.h"
#include "ui/kit/widgets.h"
#include "ui/render/theme.h"

#include <QGridLayout>

namespace snooker {

bool WhoDialog::askIfDue(QWidget* parent, const Services& services, const std::vector<Profile>& people)
{
    if (services.settings.has(Occasion::AskedWho) || std::ranges::none_of(people, &Profile::isGuest)) {
        return false;
    }
    auto* dialog = new WhoDialog(parent, services.roster, people);
    connect(dialog, &QDialog::finished, dialog,
            [&settings = services.settings] { settings.note(Occasion::AskedWho); });
    dialog->open();
    return true;
}

WhoDialog::WhoDialog(QWidget* parent, Roster& roster, const std::vector<Profile>& people)
    : Dialog(parent, tr("Who is playing?")), m_roster(roster), m_problem(makeLabel({}, "warning"))
{
    body()->addWidget(
        makeLabel(tr("Your results go on the hero board under your name. You can change it at any "
                     "time, under Players."),
                  "note"));
    for (const Profile& person : people) {
        if (person.isGuest()) {
            addGuest(person, people.size() == 1 ? tr("Your name") : Words::name(person.name));
        } else {
            m_otherNames << person.name;
        }
    }
    body()->addWidget(m_problem);
    addChoice({tr("Skip"), {}});
    m_save = addChoice({tr("Save"), [this] { save(); }, true});
    m_guests.front().name->setFocus();
    review();
}

void WhoDialog::addGuest(const Profile& guest, const QString& label)
{
    auto* name = new NameBox(m_roster, label, {});
    auto* picture = new PicturePicker(static_cast<int>(allOf<Picture>().size()));
    picture->setPicture(guest.picture);
    auto* portrait = new Canvas({104, 104});
    const auto showPortrait = [=] { portrait->setArt(portraitArt(picture->picture(), theme::gold)); };
    showPortrait();
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(20);
    grid->setVerticalSpacing(5);
    grid->addWidget(portrait, 0, 0, 3, 1);
    grid->addWidget(makeLabel(label, "section"), 0, 1);
    grid->addWidget(name, 1, 1);
    grid->addWidget(picture, 2, 1);
    body()->addSpacing(4);
    body()->addLayout(grid);
    connect(picture, &PicturePicker::picked, this, showPortrait);
    connect(name, &NameBox::editTextChanged, this, [=, this] {
        if (const std::optional<Profile> known = m_roster.findByName(name->name())) {
            picture->setPicture(known->picture);
            showPortrait();
        }
        review();
    });
    m_guests.push_back({guest, name, picture});
}

void WhoDialog::review()
{
    QStringList names = m_otherNames;
    for (const Guest& guest : m_guests) {
        names << (guest.name->name().isEmpty() ? guest.profile.name : guest.name->name());
    }
    const QString problem = Words::problemWith(names);
    m_problem->setText(problem);
    m_problem->setVisible(!problem.isEmpty());
    m_save->setEnabled(problem.isEmpty() && std::ranges::any_of(m_guests, [](const Guest& guest) {
                           return !guest.name->name().isEmpty();
                       }));
}

void WhoDialog::save()
{
    for (Guest& guest : m_guests) {
        if (const QString name = guest.name->name(); !name.isEmpty()) {
            guest.profile.name = storedName(name);
            m_roster.update(guest.profile);
        }
        if (std::optional<Profile> person = m_roster.find(guest.profile.id)) {
            person->picture = guest.picture->picture();
            m_roster.update(*person);
        }
    }
}

} // namespace snooker
