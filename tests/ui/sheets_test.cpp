#include "tests/support/players.h"
#include "tests/ui/window_fixture.h"
#include "ui/dialogs/game_over_dialog.h"
#include "ui/dialogs/hero_board_dialog.h"
#include "ui/dialogs/resign_dialog.h"
#include "ui/screens/replay_screen.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyleOptionComboBox>
#include <QTabBar>
#include <QTest>

namespace snooker::test {
namespace {

class Sheets : public WindowTest {
protected:
    void trigger(Action action) const
    {
        window->services().actions[action]->trigger();
        settle();
    }
    void resizeWindow(QSize size) const
    {
        window->resize(size);
        settle();
    }
    QRect placeOfTheSheet() const { return {front()->mapTo(window.get(), QPoint()), front()->size()}; }
    bool scrolls() const
    {
        const auto* body = front()->findChild<QScrollArea*>();
        return body->verticalScrollBar()->maximum() > 0 || body->horizontalScrollBar()->maximum() > 0;
    }
    /// Opens every dialog of the main menu and of a match in turn.
    void tour(const std::function<void()>& look) const
    {
        const auto visit = [&] {
            SCOPED_TRACE(dialogTitle());
            ASSERT_NE(front(), window.get());
            look();
            press(Qt::Key_Escape);
        };
        window->showMainMenu();
        const QList<QAbstractButton*> entries =
            window->currentScreen()->findChild<QDialog*>()->findChildren<QAbstractButton*>();
        for (QAbstractButton* entry : entries.mid(1, entries.size() - 2)) { // Neither Continue nor Quit
            entry->click();
            settle();
            visit();
        }
        window->start(Mode::Versus);
        for (const Action action : {Action::Watch, Action::Players, Action::Pause, Action::Resign}) {
            trigger(action);
            visit();
        }
        trigger(Action::Resign);
        click(ResignDialog::tr("Resign"));
        visit();
    }
    void inEachLanguageAndSize(const std::function<void()>& look) const
    {
        for (const Language language : {Language::English, Language::Chinese}) {
            settings().set(&Preferences::language, language);
            for (const QSize size : {QSize(960, 500), QSize(1024, 640), QSize(1920, 1080)}) {
                SCOPED_TRACE(size.height());
                resizeWindow(size);
                look();
            }
        }
    }
    void expectItFits() const
    {
        SCOPED_TRACE(dialogTitle());
        ASSERT_FALSE(front()->isWindow());
        EXPECT_TRUE(window->rect().contains(placeOfTheSheet()));
        EXPECT_FALSE(scrolls());
        for (const QComboBox* box : front()->findChildren<QComboBox*>()) {
            if (box->isVisible() && !box->isEditable()) {
                expectEveryItemFits(*box);
            }
        }
    }
    static void expectEveryItemFits(const QComboBox& box)
    {
        QStyleOptionComboBox option;
        option.initFrom(&box);
        const int room =
            box.style()
                ->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, &box)
                .width();
        for (int row = 0; row < box.count(); ++row) {
            EXPECT_LE(box.fontMetrics().horizontalAdvance(box.itemText(row)), room)
                << box.itemText(row).toStdString();
        }
    }
};

TEST_F(Sheets, AreInsideTheWindowAndNeedNoScrollingOnTheSmallestScreens)
{
    inEachLanguageAndSize([this] { tour([this] { expectItFits(); }); });
}

TEST_F(Sheets, FitWithTheLongestNamesAndAFullHistory)
{
    MatchSetup setup = setupFor(official);
    setup.bestOf = 3;
    setup.players[0].name = std::string(longestName, 'M');
    setup.players[1].name = std::string(longestName, 'W');
    store().save({playedOut(setup)});
    store().save({playedOut(setupFor(solo))});
    inEachLanguageAndSize([&] {
        window->showScreen(new MatchScreen(window->services(), setup));
        for (const char* answer : {"Resign the frame", "Resign the match"}) {
            trigger(Action::Resign);
            expectItFits();
            click(ResignDialog::tr(answer));
            expectItFits();
            if (!match().isOver()) {
                press(Qt::Key_Return);
            }
        }
        click(GameOverDialog::tr("Hero board"));
        click(HeroBoardDialog::tr("Career"));
        expectItFits();
        press(Qt::Key_Escape);
        auto* tabs = front()->findChild<QTabBar*>();
        for (int tab = 0; tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            settle();
            expectItFits();
        }
    });
}

TEST_F(Sheets, KeepTheFocusThroughEveryTabAndGiveItBack)
{
    tour([&] {
        for (int tab = 0; tab < 25; ++tab) {
            pressIn(window.get(), Qt::Key_Tab, {});
            EXPECT_TRUE(front()->isAncestorOf(window->focusWidget()));
        }
    });
    EXPECT_TRUE(window->currentScreen()->isAncestorOf(window->focusWidget()));
}

TEST_F(Sheets, StayInTheMiddleAndGrowWithTheWindow)
{
    click("About");
    const QSize small = front()->size();
    resizeWindow({1920, 1080});
    EXPECT_EQ(placeOfTheSheet().center(), window->rect().center());
    EXPECT_GT(front()->height(), 1.3 * small.height());
    resizeWindow({1024, 640});
    EXPECT_EQ(front()->size(), small);
}

TEST_F(Sheets, ScrollWhatCannotFitAndKeepTheirButtonsInReach)
{
    Dialog::tell(window.get(), "Long", QString("A line\n").repeated(100));
    settle();
    EXPECT_TRUE(window->rect().contains(placeOfTheSheet()));
    EXPECT_TRUE(scrolls());
    EXPECT_TRUE(front()->rect().contains(find("Close")->geometry()));
}

TEST_F(Sheets, DimTheGameAndKeepClicksAndKeysFromIt)
{
    window->start(Mode::Solo);
    settle();
    const QPoint cloth = panel().view().mapTo(window.get(), pixelAt({-1.4, 0}).toPoint());
    const int lit = qGreen(window->grab().toImage().pixel(cloth));
    press(Qt::Key_P);
    EXPECT_LT(qGreen(window->grab().toImage().pixel(cloth)), lit / 2);

    const Play aimed = panel().aim().play();
    QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, cloth);
    press(Qt::Key_F1);
    press(Qt::Key_N, Qt::ControlModifier);
    EXPECT_EQ(dialogTitle(), "Paused");
    EXPECT_EQ(panel().aim().play().placed, aimed.placed);
    EXPECT_TRUE(window->currentScreen()->isSuspended());
    press(Qt::Key_Escape);
    EXPECT_FALSE(window->currentScreen()->isSuspended());
    press(Qt::Key_F1);
    EXPECT_EQ(dialogTitle(), "Help");
}

TEST_F(Sheets, CloseOneAtATimeAndReturnToWhereTheFocusWas)
{
    click("Players");
    QWidget* button = find("New player…");
    button->setFocus();
    press(Qt::Key_Return);
    EXPECT_EQ(dialogTitle(), "New player");
    press(Qt::Key_Escape);
    EXPECT_EQ(dialogTitle(), "Players");
    EXPECT_TRUE(button->hasFocus());
}

TEST_F(Sheets, GoWithTheWindowHoweverManyAreOpen)
{
    click("Players");
    const QPointer<QWidget> lower = front();
    click("New player…");
    const QPointer<QWidget> upper = front();
    type("Name", "Ann");
    launch();
    EXPECT_FALSE(lower || upper);
}

TEST_F(Sheets, AnswerEnterWithTheGoldButtonWhereverTheFocusHasBeen)
{
    click("Two players");
    find("Cancel")->setFocus();
    find("Name of player 2")->setFocus();
    press(Qt::Key_Return);
    EXPECT_TRUE(qobject_cast<MatchScreen*>(window->currentScreen()));
}

TEST_F(Sheets, LetTheWindowBeClosedAndAskOnlyOnce)
{
    breakOff();
    press(Qt::Key_P);
    window->close();
    press(Qt::Key_Q, Qt::ControlModifier);
    click("Play on");
    EXPECT_EQ(dialogTitle(), "Paused");
    press(Qt::Key_Q, Qt::ControlModifier);
    click("Quit");
    EXPECT_FALSE(window->isVisible());
}

TEST_F(Sheets, OneThatEndsUnderAnotherLeavesTheGameHeld)
{
    breakOff(Mode::Versus);
    press(Qt::Key_P);
    auto* timeOut = qobject_cast<QDialog*>(front());
    window->close();
    timeOut->accept();
    settle();
    EXPECT_TRUE(window->currentScreen()->isSuspended());
    click("Play on");
    EXPECT_FALSE(window->currentScreen()->isSuspended());
    EXPECT_TRUE(panel().view().hasFocus());
}

TEST_F(Sheets, LeaveTheFileChooserWorking)
{
    window->start(Mode::Versus);
    press(Qt::Key_S, Qt::ControlModifier);
    Dialog::tell(window.get(), "Meanwhile", {});
    ASSERT_TRUE(qobject_cast<QFileDialog*>(front()));
    EXPECT_TRUE(front()->isEnabled());
    press(Qt::Key_Escape);
    EXPECT_EQ(dialogTitle(), "Meanwhile");
}

TEST_F(Sheets, AReplayFromTheHeroBoardHasTheKeyboard)
{
    store().save({playedOut(setupFor(solo))});
    window->start(Mode::Versus);
    settle();
    click("Resign");
    click("Resign");
    click("Hero board");
    openTab("Solo 25");
    click("Replay");
    EXPECT_TRUE(screen<ReplayScreen>().isAncestorOf(QApplication::focusWidget()));
    pressIn(window.get(), Qt::Key_Escape, {});
    EXPECT_TRUE(qobject_cast<MatchScreen*>(window->currentScreen()));
}

} // namespace
} // namespace snooker::test
