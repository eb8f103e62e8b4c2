#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/settings.h"

class QFormLayout;

namespace snooker {

/// Every change applies at once, the language included, so each label is given as a way to make its text.
class SettingsDialog : public Dialog {
    Q_OBJECT

public:
    SettingsDialog(QWidget* parent, Settings& settings);

signals:
    /// So that the new volume can be heard.
    void effectsVolumeSet();

private:
    using Text = QString (*)();

    template <typename Enum>
    void addList(QFormLayout* form, Text label, Enum Preferences::* field);
    void addSwitch(QFormLayout* form, Text label, bool Preferences::* field);
    void addVolume(QFormLayout* form, Text label, int Preferences::* field);
    void addRow(QFormLayout* form, Text label, QWidget* control);

    Settings& m_settings;
};

} // namespace snooker
