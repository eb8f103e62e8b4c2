#pragma once

#include "ui/screens/match_screen.h"
#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QDialog>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace snooker::test {

class RecordingSpeaker : public Speaker {
public:
    void play(const Note& note) override { notes.push_back(note); }
    void setMusicGain(double gain) override { musicGain = gain; }

    std::vector<Note> notes;
    double musicGain = 0;
};

/// The real window, with folders of its own, worked by pointer and key events as a player would.
class WindowTest : public testing::Test {
protected:
    /// Nobody is asked who is playing, unless a test starts afresh.
    WindowTest()
    {
        launch();
        settings().note(Occasion::AskedWho);
    }

    /// Closes the window without a word, as a kill would, and opens another on the same folders.
    void launch() { launch({folder.path(), folder.filePath("data")}); }
    void launch(const MainWindow::Folders& folders);
    /// Delivers events, and waits for the store as the window never does.
    static void settle();
    /// Throws if the condition never comes true.
    static void waitUntil(const std::function<bool()>& condition);

    /// The dialog on top, or else the window.
    QWidget* front() const;
    /// The title of the dialog on top; empty if there is none.
    static std::string dialogTitle();
    /// Every label, table cell and spoken description in front.
    std::string visibleText() const;
    /// A visible widget in front, by its accessible name or, for a button, its text. Throws if there is none.
    template <typename Widget = QWidget>
    Widget* find(const QString& name) const
    {
        return qobject_cast<Widget*>(findWidget(name, Widget::staticMetaObject));
    }
    bool has(const QString& name) const;
    bool anyTimerRuns() const;
    bool confettiFalls() const;

    void click(const QString& name) const;
    /// From a list or a row of cards.
    void select(const QString& list, const QString& item) const;
    void type(const QString& field, const QString& text) const;
    void openTab(const QString& title) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    static void pressIn(const QWidget* widget, Qt::Key key, Qt::KeyboardModifiers modifiers);
    /// Answers the file dialog that is open.
    void pickFile(const QString& path) const;
    static void mouse(QWidget* widget, QEvent::Type type, QPointF at,
                      Qt::MouseButton button = Qt::LeftButton);
    static void clickAt(QWidget* widget, QPointF at, Qt::MouseButton button = Qt::LeftButton);

    template <typename Kind>
    Kind& screen() const
    {
        return dynamic_cast<Kind&>(*window->currentScreen());
    }
    TablePanel& panel() const { return screen<TableScreen>().panel(); }
    const Match& match() const { return screen<MatchScreen>().match(); }
    Settings& settings() const { return window->services().settings; }
    Store& store() const { return window->services().store; }
    Roster& roster() const { return window->services().roster; }
    /// For whoever is at the table.
    void setGuide(GuideLevel guide) const;
    /// Starts a game that goes on from a state.
    void playFrom(const FrameState& state, const MatchSetup& setup) const;

    QPointF pixelAt(Vec2 point) const { return *panel().view().pixelAt(point); }
    void pointAt(Vec2 point) const;
    /// Places the white if need be, points, locks, sets the power bar and clicks.
    void shoot(const Play& play) const;
    void finishShot() const;
    /// Starts a game and strikes its first shot, which is left rolling.
    void breakOff(Mode mode = Mode::Solo) const;

    QTemporaryDir folder;
    RecordingSpeaker speaker;
    std::unique_ptr<MainWindow> window;

private:
    QWidget* findWidget(const QString& name, const QMetaObject& kind) const;
};

} // namespace snooker::test
