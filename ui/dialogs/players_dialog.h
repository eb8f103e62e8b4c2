#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/services/roster.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;

namespace snooker {

class Canvas;
class PicturePicker;

/// Lists the people who play here, to choose, add, change, merge or remove one. A change applies at once.
class PlayersDialog : public Dialog {
    Q_OBJECT

public:
    PlayersDialog(QWidget* parent, Roster& roster);

private:
    QFormLayout* makeForm();
    void refresh();
    void showPictures();
    void showChosen();
    void edit(const std::function<void(Profile&)>& change);
    QString problemWith(const QString& name, ProfileId owner) const;
    void reviewName();
    void rename();
    void askForNewPlayer();
    void askToMerge();
    void confirmRemoving();

    Roster& m_roster;
    std::vector<Profile> m_people;
    Profile m_chosen;
    QListWidget* m_list;
    Canvas* m_portrait;
    Canvas* m_cuePicture;
    QLineEdit* m_name;
    QLabel* m_problem;
    PicturePicker* m_picture;
    QComboBox* m_cue;
    QComboBox* m_guide;
    QCheckBox* m_elevation;
    QPushButton* m_play = nullptr;
};

} // namespace snooker
