#include "tests/support/cases.h"
#include "tests/ui/window_fixture.h"
#include "ui/arcade/arcade_screen.h"
#include "ui/dialogs/practice_dialog.h"
#include "ui/screens/drill_screen.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenuBar>
#include <QScrollBar>
#include <QTest>

#include <random>

namespace snooker::test {
namespace {

/// Random clicks and keys on whatever is in front. SNOOKER_MONKEY_STEPS asks for a longer run.
class Monkey : public WindowTest {
protected:
    void step()
    {
        seen << window->currentScreen()->metaObject()->className() << front()->metaObject()->className();
        if (auto* files = qobject_cast<QFileDialog*>(front())) {
            files->reject(); // It must not wander over the disk.
        } else if (const QPointer<QWidget> popup = QApplication::activePopupWidget()) {
            pressAnyKey(popup);
            if (popup) {
                popup->close();
            }
        } else if (const std::size_t roll = pick(100); roll < 3 && front() == window.get()) {
            const QList<Action> commands = window->services().actions.all();
            window->services().actions[commands[pick(commands.size())]]->trigger();
        } else if (roll < 55) {
            clickAnywhere();
        } else {
            front()->activateWindow();
            pressAnyKey(front()->focusWidget() ? front()->focusWidget() : front());
        }
        settle();
        if (!window->isVisible()) {
            launch();
        }
        if (const auto* table = qobject_cast<TableScreen*>(window->currentScreen());
            table && !table->isSuspended() && table->panel().isAnimating() && pick(4) == 0) {
            table->panel().finishAnimation();
        }
        if (auto* game = qobject_cast<arcade::ArcadeScreen*>(window->currentScreen());
            game && game->isTicking()) {
            game->advance(0.5);
        }
    }

    /// Chance alone seldom gets as far as some screens.
    void jumpTo(std::size_t stop)
    {
        constexpr std::array modes = allOf<Mode>();
        if (const std::size_t index = stop % (modes.size() + 3); index < modes.size()) {
            window->start(modes[index]);
        } else if (index == modes.size()) {
            window->showScreen(
                new DrillScreen(window->services(), shippedDrills()[pick(shippedDrills().size())]));
        } else if (index == modes.size() + 1) {
            window->openMatchFile(dataPath("v1/match.snooker"));
        } else {
            window->showMainMenu();
        }
        settle();
    }

    QSet<QString> seen;

private:
    std::size_t pick(std::size_t count) { return m_random() % count; }

    void pressAnyKey(const QWidget* widget)
    {
        using enum Qt::Key;
        constexpr std::array keys{Key_Space, Key_Space, Key_Return,  Key_Escape, Key_Tab, Key_Left, Key_Right,
                                  Key_Up,    Key_Down,  Key_PageUp,  Key_Delete, Key_1,   Key_2,    Key_3,
                                  Key_7,     Key_N,     Key_E,       Key_T,      Key_K,   Key_S,    Key_R,
                                  Key_V,     Key_Z,     Key_Percent, Key_B,      Key_W,   Key_O};
        constexpr std::array modifiers{Qt::NoModifier, Qt::NoModifier,    Qt::NoModifier,
                                       Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier};
        const Qt::Key key = keys[pick(keys.size())];
        pressIn(widget, key, modifiers[pick(modifiers.size())]);
    }

    void clickAnywhere()
    {
        for (QScrollBar* bar : front()->findChildren<QScrollBar*>()) {
            bar->setContextMenuPolicy(Qt::NoContextMenu); // Its menu would wait for a person.
        }
        QList<QWidget*> widgets = front()->findChildren<QWidget*>();
        widgets.removeIf([&](QWidget* widget) {
            return !widget->isVisible() || widget->size().isEmpty() || qobject_cast<QMenuBar*>(widget);
        });
        const QWidget* widget = widgets[pick(widgets.size())];
        const auto anyPoint = [&] {
            return widget->mapTo(widget->window(), QPoint(static_cast<int>(pick(widget->width())),
                                                          static_cast<int>(pick(widget->height()))));
        };
        const QPoint from = anyPoint();
        const QPoint to = pick(3) == 0 ? anyPoint() : from;
        const Qt::MouseButton button = pick(8) == 0 ? Qt::RightButton : Qt::LeftButton;
        const QPointer<QWindow> target = widget->window()->windowHandle();
        QTest::mousePress(target, button, {}, from);
        if (target) {
            QTest::mouseMove(target, to);
        }
        if (target) {
            QTest::mouseRelease(target, button, {}, to);
        }
    }

    std::mt19937_64 m_random{1};
};

TEST_F(Monkey, BreaksNothingAndLeavesEveryStoredGameReadable)
{
    const int steps = std::max(1000, qEnvironmentVariableIntValue("SNOOKER_MONKEY_STEPS"));
    for (int i = 0; i < steps; ++i) {
        if (constexpr int stay = 100; i % stay == 0) {
            jumpTo(i / stay);
        }
        step();
    }
    RecordProperty("seen", seen.values().join(' ').toStdString());
    EXPECT_THAT(
        seen, testing::IsSupersetOf({"snooker::MenuScreen", "snooker::MatchScreen", "snooker::PracticeScreen",
                                     "snooker::DrillScreen", "snooker::ReplayScreen",
                                     "snooker::arcade::SnakeScreen", "snooker::arcade::SharkScreen"}));
    window.reset();
    Database database(folder.filePath("data/games.sqlite"), Database::Access::Existing);
    MatchStore games(database);
    for (const auto& list : {games.unfinished(), games.finished(steps)}) {
        for (const MatchSummary& game : list) {
            EXPECT_EQ(games.load(game.id).match.setup(), game.setup);
        }
    }
    EXPECT_EQ(database.value("PRAGMA integrity_check"), "ok");
}

} // namespace
} // namespace snooker::test
