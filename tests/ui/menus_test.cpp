#include "tests/support/players.h"
#include "tests/ui/window_fixture.h"
#include "ui/screens/menu_screen.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QRegularExpression>
#include <QSlider>
#include <QTextBrowser>

namespace snooker::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Menus : public WindowTest {
protected:
    /// The classes of the controls in front that a screen reader could not name.
    std::string unnamedControls() const
    {
        std::string unnamed;
        for (QWidget* widget : front()->findChildren<QWidget*>()) {
            const bool isControl = widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                                   widget->focusProxy() == nullptr;
            if (isControl &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
                unnamed += widget->metaObject()->className() + std::string(" ");
            }
        }
        return unnamed;
    }
};

TEST_F(Menus, EveryEntryOpensByKeyboardFitsTheSmallestScreenAndLeadsBack)
{
    for (const Language language : {Language::English, Language::Chinese}) {
        settings().set(&Preferences::language, language);
        window->showMainMenu();
        QList<QAbstractButton*> entries =
            window->currentScreen()->findChild<QDialog*>()->findChildren<QAbstractButton*>();
        entries.removeLast();  // Quit
        entries.removeFirst(); // Continue, which is hidden
        entries << window->currentScreen()->findChildren<QAbstractButton*>(Qt::FindDirectChildrenOnly);
        for (QAbstractButton* entry : entries) {
            SCOPED_TRACE(entry->text().toStdString());
            press(Qt::Key_Shift);
            entry->setFocus();
            press(Qt::Key_Return);
            ASSERT_NE(dialogTitle(), "");
            EXPECT_TRUE(QRect(0, 0, 1024, 600).contains(front()->rect()));
            EXPECT_EQ(unnamedControls(), "");
            press(Qt::Key_Escape);
            EXPECT_EQ(dialogTitle(), "");
        }
    }
}

TEST_F(Menus, EveryModeHasNamedControlsAndLeadsBackToTheMenu)
{
    for (const Mode mode : allOf<Mode>()) {
        window->start(mode);
        settle();
        EXPECT_EQ(unnamedControls(), "");
        window->services().actions[Action::MainMenu]->trigger();
        EXPECT_TRUE(qobject_cast<MenuScreen*>(window->currentScreen()));
    }
}

TEST_F(Menus, TheTitleComesToRestAndThenNoTimerRunsThereOrAtTheTable)
{
    EXPECT_TRUE(anyTimerRuns());
    waitUntil([&] { return !anyTimerRuns(); });
    window->start(Mode::Solo);
    settle();
    EXPECT_FALSE(anyTimerRuns());
    settings().set(&Preferences::reducedMotion, true);
    window->showMainMenu();
    settle();
    EXPECT_FALSE(anyTimerRuns());
}

TEST_F(Menus, TheTableAndItsControlsFitA1080pScreenAtScaleTwo)
{
    const QRect room(0, 0, 960, 500);
    window->start(Mode::Versus);
    window->resize(room.size());
    settle();
    EXPECT_EQ(window->size(), room.size());
    const QWidget* last = find("Resign");
    EXPECT_TRUE(room.contains(last->mapTo(window.get(), last->rect().bottomRight())));
}

TEST_F(Menus, ANewGameNeedsTwoDifferentNames)
{
    click("Two players");
    type("Name of player 2", "pLAYER 1 ");
    EXPECT_FALSE(has("Start"));
    type("Name of player 2", "  ");
    EXPECT_THAT(visibleText(), HasSubstr("needs a name"));
    type("Name of player 2", "a/b\\c=[d]");
    click("Start");
    launch();
    window->start(Mode::Versus);
    EXPECT_EQ(match().setup().players[1].name, "a/b\\c=[d]");
}

TEST_F(Menus, SettingsApplyAtOnceAndAreRemembered)
{
    window->start(Mode::Solo);
    press(Qt::Key_Comma, Qt::ControlModifier);
    select("Cloth", "Blue");
    click("Values on the balls");
    click("Elevation control, for swerve");
    find<QSlider>("Music")->setValue(0);
    select("Language", "简体中文");
    EXPECT_EQ(dialogTitle(), "设置");
    EXPECT_EQ(panel().view().scene().look, (Look{Cloth::Blue, true}));
    EXPECT_EQ(speaker.musicGain, 0);
    click("关闭");
    EXPECT_THAT(visibleText(), HasSubstr("目标球"));
    press(Qt::Key_Return);
    EXPECT_TRUE(has("抬杆角度"));

    const Preferences chosen = settings().preferences();
    launch();
    EXPECT_EQ(settings().preferences(), chosen);
    EXPECT_TRUE(has("英雄榜"));
}

TEST_F(Menus, TheLessonIsOfferedUntilItIsTakenOrDeclined)
{
    press(Qt::Key_D);
    click("Start");
    press(Qt::Key_W, Qt::ControlModifier);
    EXPECT_TRUE(has("Take the lesson"));
    launch();
    click("No, thanks");
    launch();
    EXPECT_FALSE(has("Take the lesson"));
}

TEST_F(Menus, MuteSilencesEverything)
{
    press(Qt::Key_M);
    window->start(Mode::Solo);
    EXPECT_THAT(speaker.notes, testing::IsEmpty());
    EXPECT_EQ(speaker.musicGain, 0);
}

TEST_F(Menus, TheHeroBoardFiltersByGuideAndAsksBeforeClearing)
{
    SavedMatch game{playedOut(setupFor(solo))};
    game.match.noteAids(0, {GuideLevel::Line});
    store().save(game);
    click("Hero board");
    select("Aim guide", "Ghost ball");
    EXPECT_THAT(visibleText(), Not(HasSubstr("Ann")));
    select("Aim guide", "Line");
    click("Clear…");
    press(Qt::Key_Return);
    EXPECT_THAT(visibleText(), HasSubstr("|Line"));
    click("Clear…");
    click("Clear");
    EXPECT_THAT(visibleText(), Not(HasSubstr("Ann")));
}

TEST_F(Menus, TheHelpNamesEveryLetterKeyAndSaysHowToShootFromEachCamera)
{
    press(Qt::Key_F1);
    openTab("Keyboard");
    const QString keys = find<QTextBrowser>("Keyboard")->toPlainText();
    openTab("Cameras");
    const QString cameras = find<QTextBrowser>("Cameras")->toPlainText();
    EXPECT_THAT(cameras.toStdString(),
                testing::AllOf(HasSubstr("release to shoot"), HasSubstr("Space to shoot")));
    QStringList shortcuts{"U", "K"};
    for (const Action action : window->services().actions.all()) {
        shortcuts << window->services().actions[action]->shortcut().toString();
    }
    for (const QString& letter : shortcuts.filter(QRegularExpression("^[A-Z]$"))) {
        EXPECT_TRUE((keys + cameras).contains(QRegularExpression("\\b" + letter + "\\b")))
            << letter.toStdString();
    }
}

TEST_F(Menus, AboutCopiesDetailsForAProblemReport)
{
    click("About");
    EXPECT_THAT(visibleText(), HasSubstr("MIT"));
    click("Copy details");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr(qVersion()));
}

} // namespace
} // namespace snooker::test
