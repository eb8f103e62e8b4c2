#pragma once

#include "ui/kit/language.h"
#include "ui/services/services.h"
#include "ui/shell/modes.h"

#include <QMainWindow>

class QStackedWidget;

namespace snooker {

class SheetStack;

/// Holds the screens, and passes each action to the one on show or deals with it itself.
class MainWindow : public QMainWindow, public Navigator {
    Q_OBJECT

public:
    struct Folders {
        QString settings;
        QString data;

        static Folders standard();
    };

    MainWindow(const Folders& folders, Speaker& speaker);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// Goes straight to a game, with the last names and choices.
    void start(Mode mode);
    void openMatchFile(const QString& path);

    const Services& services() const { return m_services; }
    Screen* currentScreen() const;

    void showMainMenu() override;
    void showScreen(Screen* screen) override;
    void visit(Screen* screen) override;
    void goBack() override;
    void showHeroBoard(const std::vector<Score>& newScores) override;

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    std::function<void()> handlerFor(Action action);
    void updateActions();
    void updateSuspension();
    void applySettings();
    void askForGame(Lineup lineup);
    void openHeroBoard(const std::optional<Board>& first, const std::vector<Score>& newScores);
    void replay(MatchId game);
    void closeScreen();
    void showLastScreen();

    QString m_dataFolder;
    Settings m_settings;
    Translations m_translations;
    Store m_store;
    Roster m_roster{m_settings, m_store};
    Sound m_sound;
    Actions m_actions;
    Services m_services{m_settings, m_store, m_roster, m_sound, m_actions, *this};

    QStackedWidget* m_screens;
    SheetStack* m_sheets = nullptr;
    QPointer<QWidget> m_quitQuestion;
    Lineup m_lastLineup = Lineup::Solo;
    bool m_blocked = false; ///< By the file chooser.
    bool m_quitConfirmed = false;
};

/// Saves what is left to save. Quitting waits for neither a slow disk nor a frozen sound server: if either is
/// stuck, the process ends here, which costs no saved game.
void endProgram(MainWindow& window, DeviceSpeaker& speaker);

} // namespace snooker
