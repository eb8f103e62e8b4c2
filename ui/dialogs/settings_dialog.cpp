#include "ui/dialogs/settings_dialog.h"

#include "ui/language.h"
#include "ui/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSlider>

namespace snooker {

template <typename Enum>
void SettingsDialog::addList(QFormLayout* form, Text label, Enum Preferences::* field)
{
    auto* box = new QComboBox;
    translated(this, [box] { setChoices<Enum>(box); });
    choose(box, m_settings.preferences().*field);
    connect(box, &QComboBox::currentIndexChanged, this,
            [=, this] { m_settings.set(field, chosen<Enum>(box)); });
    addRow(form, label, box);
}

SettingsDialog::SettingsDialog(QWidget* parent, Settings& settings) : Dialog(parent, {}), m_settings(settings)
{
    auto* columns = new QHBoxLayout;
    auto* left = new QFormLayout;
    auto* right = new QFormLayout;
    columns->setSpacing(32);
    for (QFormLayout* form : {left, right}) {
        form->setSpacing(10);
        columns->addLayout(form, 1);
    }
    body()->addStrut(620);
    body()->addLayout(columns);

    addList(left, [] { return tr("Aim guide"); }, &Preferences::guide);
    addList(left, [] { return tr("Cloth"); }, &Preferences::cloth);
    addList(left, [] { return tr("Language"); }, &Preferences::language);
    addVolume(left, [] { return tr("Effects"); }, &Preferences::effectsVolume);
    addVolume(left, [] { return tr("Music"); }, &Preferences::musicVolume);
    addSwitch(right, [] { return tr("Elevation control, for swerve"); }, &Preferences::elevationControl);
    addSwitch(right, [] { return tr("Values on the balls"); }, &Preferences::ballValues);
    addSwitch(right, [] { return tr("Reduced motion"); }, &Preferences::reducedMotion);
    addSwitch(right, [] { return tr("Full screen"); }, &Preferences::fullScreen);
    addSwitch(right, [] { return tr("Mute"); }, &Preferences::muted);

    QLabel* note = makeLabel({}, "note");
    body()->addWidget(note);
    QPushButton* close = addChoice(dismiss());
    translated(this, [=, this] {
        setTitle(tr("Settings"));
        note->setText(tr("A game played with the full paths as its guide is not ranked."));
        close->setText(dismiss().label);
    });
}

void SettingsDialog::addSwitch(QFormLayout* form, Text label, bool Preferences::* field)
{
    auto* box = new QCheckBox;
    translated(this, [=] { box->setText(label()); });
    box->setChecked(m_settings.preferences().*field);
    connect(box, &QCheckBox::toggled, this, [=, this](bool on) { m_settings.set(field, on); });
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
