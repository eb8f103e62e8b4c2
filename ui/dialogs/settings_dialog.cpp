#include "ui/dialogs/settings_dialog.h"

#include "ui/kit/language.h"
#include "ui/kit/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSlider>

namespace snooker {

template <typename Value>
SettingsDialog::Setting<Value> SettingsDialog::setting(Value Preferences::* field)
{
    return {m_settings.preferences().*field, [=, this](Value value) { m_settings.set(field, value); }};
}

template <typename Value>
SettingsDialog::Setting<Value> SettingsDialog::setting(Value Controls::* field)
{
    return {m_person.controls.*field, [=, this](Value value) {
                m_person.controls.*field = value;
                m_roster.update(m_person);
            }};
}

template <typename Enum>
void SettingsDialog::addList(QFormLayout* form, Text label, const Setting<Enum>& setting)
{
    auto* box = new QComboBox;
    translated(this, [box] { setChoices<Enum>(box); });
    choose(box, setting.value);
    connect(box, &QComboBox::currentIndexChanged, this, [box, set = setting.set] { set(chosen<Enum>(box)); });
    addRow(form, label, box);
}

SettingsDialog::SettingsDialog(QWidget* parent, const Services& services, Profile person)
    : Dialog(parent, {}), m_settings(services.settings), m_roster(services.roster),
      m_person(std::move(person))
{
    resize(680, 0);
    auto* columns = new QHBoxLayout;
    auto* left = new QFormLayout;
    auto* right = new QFormLayout;
    columns->setSpacing(32);
    for (QFormLayout* form : {left, right}) {
        form->setSpacing(10);
        columns->addLayout(form, 1);
    }
    body()->addLayout(columns);

    addList(left, [] { return tr("Aim guide"); }, setting(&Controls::guide));
    addList(left, [] { return tr("Cloth"); }, setting(&Preferences::cloth));
    addList(left, [] { return tr("Venue"); }, setting(&Preferences::venue));
    addList(left, [] { return tr("Language"); }, setting(&Preferences::language));
    addVolume(left, [] { return tr("Effects"); }, &Preferences::effectsVolume);
    addVolume(left, [] { return tr("Music"); }, &Preferences::musicVolume);
    addSwitch(right, [] { return tr("Elevation control, for swerve"); }, setting(&Controls::elevation));
    addSwitch(right, [] { return tr("Values on the balls"); }, setting(&Preferences::ballValues));
    addSwitch(right, [] { return tr("Reduced motion"); }, setting(&Preferences::reducedMotion));
    addSwitch(right, [] { return tr("Speed up the computer's visits"); }, setting(&Preferences::fastVisits));
    addSwitch(right, [] { return tr("Full screen"); }, setting(&Preferences::fullScreen));
    addSwitch(right, [] { return tr("Mute"); }, setting(&Preferences::muted));

    QLabel* note = makeLabel({}, "note");
    body()->addWidget(note);
    QPushButton* close = addChoice(dismiss());
    translated(this, [=, this] {
        setTitle(tr("Settings"));
        note->setText(tr("The aim guide and the elevation control are set for %1. A win or a score with the "
                         "full paths is not ranked.")
                          .arg(Words::person(m_person.name)));
        close->setText(dismiss().label);
    });
}

void SettingsDialog::addSwitch(QFormLayout* form, Text label, const Setting<bool>& setting)
{
    auto* box = new QCheckBox;
    translated(this, [=] { box->setText(label()); });
    box->setChecked(setting.value);
    connect(box, &QCheckBox::toggled, this, setting.set);
    form->addRow(box);
}

void SettingsDialog::addVolume(QFormLayout* form, Text label, int Preferences::* field)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, 100);
    slider->setSingleStep(5);
    slider->setValue(m_settings.preferences().*field);
    connect(slider, &QSlider::valueChanged, this, [=, this](int percent) { m_settings.set(field, percent); });
    if (field == &Preferences::effectsVolume) {
        connect(slider, &QSlider::sliderReleased, this, &SettingsDialog::effectsVolumeSet);
    }
    addRow(form, label, slider);
}

void SettingsDialog::addRow(QFormLayout* form, Text label, QWidget* control)
{
    auto* caption = new QLabel;
    caption->setBuddy(control);
    translated(this, [=] {
        caption->setText(label());
        control->setAccessibleName(label());
    });
    form->addRow(caption, control);
}

} // namespace snooker
