#include "tests/ui/window_fixture.h"

#include "tests/support/players.h"
#include "ui/dialogs/card_picker.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/sheet_stack.h"
#include "ui/kit/refresh_clock.h"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTabBar>
#include <QTableWidget>
#include <QTest>

namespace snooker::test {
namespace {

QList<QWidget*> visibleIn(const QWidget* front)
{
    QList<QWidget*> widgets = front->findChildren<QWidget*>();
    widgets.removeIf(
        [&](const QWidget* widget) { return !widget->isVisible() || widget->window() != front->window(); });
    return widgets;
}

bool isCalled(const QWidget* widget, const QString& name)
{
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    return widget->accessibleName() == name || (button != nullptr && button->text() == name);
}

/// The file chooser, or else the sheet on top; null if there is neither.
QWidget* dialogOver(const QWidget* window)
{
    const SheetStack* sheets = SheetStack::of(window);
    return QApplication::activeModalWidget() || !sheets ? QApplication::activeModalWidget() : sheets->top();
}

} // namespace

void WindowTest::launch(const MainWindow::Folders& folders)
{
    window.reset();
    window = std::make_unique<MainWindow>(folders, speaker);
    window->resize(1024, 640);
    window->showMainMenu();
    window->show();
    settle();
}

void WindowTest::settle()
{
    for (int round = 0; round < 3; ++round) {
        for (const QWidget* widget : QApplication::topLevelWidgets()) {
            if (const auto* open = qobject_cast<const MainWindow*>(widget)) {
                open->services().store.finishWork();
            }
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void WindowTest::waitUntil(const std::function<bool()>& condition)
{
    constexpr int patience = 300'000; // ms, for a busy machine
    if (!QTest::qWaitFor(condition, patience)) {
        throw std::runtime_error("It never happened");
    }
    settle();
}

QWidget* WindowTest::front() const
{
    QWidget* dialog = dialogOver(window.get());
    return dialog ? dialog : window.get();
}

std::string WindowTest::dialogTitle()
{
    for (const QWidget* widget : QApplication::topLevelWidgets()) {
        if (const QWidget* dialog = dialogOver(widget)) {
            return dialog->windowTitle().toStdString();
        }
    }
    return "";
}

std::string WindowTest::visibleText() const
{
    QStringList lines;
    for (const QWidget* widget : visibleIn(front())) {
        lines << widget->accessibleDescription();
        if (const auto* label = qobject_cast<const QLabel*>(widget)) {
            lines << label->text();
        } else if (const auto* list = qobject_cast<const QListWidget*>(widget)) {
            for (int row = 0; row < list->count(); ++row) {
                lines << list->item(row)->text();
            }
        } else if (const auto* table = qobject_cast<const QTableWidget*>(widget)) {
            for (int row = 0; row < table->rowCount(); ++row) {
                QStringList cells;
                for (int column = 0; column < table->columnCount() && table->item(row, column); ++column) {
                    cells << table->item(row, column)->text();
                }
                lines << cells.join('|');
            }
        }
    }
    lines.removeAll("");
    return lines.join('\n').toStdString();
}

QWidget* WindowTest::findWidget(const QString& name, const QMetaObject& kind) const
{
    for (QWidget* widget : visibleIn(front())) {
        if (kind.cast(widget) && isCalled(widget, name)) {
            return widget;
        }
    }
    throw std::runtime_error("There is no \"" + name.toStdString() + "\" in:\n" + visibleText());
}

bool WindowTest::has(const QString& name) const
{
    return std::ranges::any_of(visibleIn(front()), [&](const QWidget* widget) {
        return widget->isEnabled() && isCalled(widget, name);
    });
}

bool WindowTest::anyTimerRuns() const
{
    return std::ranges::any_of(window->findChildren<QObject*>(), [](QObject* object) {
        return !QAbstractEventDispatcher::instance()->registeredTimers(object).isEmpty();
    });
}

bool WindowTest::confettiFalls() const
{
    return front()->findChild<RefreshClock*>()->isRunning();
}

void WindowTest::click(const QString& name) const
{
    auto* button = find<QAbstractButton>(name);
    clickAt(button, {10, button->height() / 2.0});
}

void WindowTest::select(const QString& list, const QString& item) const
{
    for (const QWidget* cards : visibleIn(front())) {
        if (qobject_cast<const CardPicker*>(cards) && isCalled(cards, list)) {
            const QList<QAbstractButton*> buttons = cards->findChildren<QAbstractButton*>();
            const auto card = std::ranges::find(buttons, item, &QAbstractButton::text);
            ASSERT_NE(card, buttons.end()) << item.toStdString();
            clickAt(*card, (*card)->rect().center());
            return;
        }
    }
    auto* box = find<QComboBox>(list);
    ASSERT_GE(box->findText(item), 0) << item.toStdString();
    box->setCurrentText(item);
    settle();
}

void WindowTest::type(const QString& field, const QString& text) const
{
    find<QLineEdit>(field)->selectAll();
    find<QLineEdit>(field)->insert(text);
}

void WindowTest::openTab(const QString& title) const
{
    auto* tabs = front()->findChild<QTabBar*>();
    for (int tab = 0; tab < tabs->count(); ++tab) {
        if (tabs->tabText(tab) == title) {
            clickAt(tabs, tabs->tabRect(tab).center());
            return;
        }
    }
    FAIL() << "There is no tab " << title.toStdString();
}

void WindowTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    front()->activateWindow(); // There is no window manager to do it when the file chooser closes.
    settle();
    pressIn(front(), key, modifiers);
    settle();
}

void WindowTest::pressIn(const QWidget* widget, Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // The press may close a dialog, which QTest::keyClick would go on to use.
    const QPointer<QWindow> target = widget->window()->windowHandle();
    const QString text =
        key <= Qt::Key_AsciiTilde ? QString(QChar(static_cast<char16_t>(key))).toLower() : QString();
    for (const bool down : {true, false}) {
        if (target) {
            QTest::simulateEvent(target, down, key, modifiers, text, false);
        }
    }
}

void WindowTest::pickFile(const QString& path) const
{
    auto& dialog = dynamic_cast<QFileDialog&>(*front());
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog&>(dialog).accept();
    settle();
}

void WindowTest::mouse(QWidget* widget, QEvent::Type type, QPointF at, Qt::MouseButton button)
{
    QMouseEvent event(type, at, widget->mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : button,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : button, {});
    QApplication::sendEvent(widget, &event);
}

void WindowTest::clickAt(QWidget* widget, QPointF at, Qt::MouseButton button)
{
    mouse(widget, QEvent::MouseButtonPress, at, button);
    mouse(widget, QEvent::MouseButtonRelease, at, button);
    settle();
}

void WindowTest::setGuide(GuideLevel guide) const
{
    Profile person = window->currentScreen()->personInCharge();
    person.controls.guide = guide;
    roster().update(person);
}

void WindowTest::playFrom(const FrameState& state, const MatchSetup& setup) const
{
    window->showScreen(new MatchScreen(window->services(), SavedMatch{matchFrom(setup, state)}));
    settle();
}

void WindowTest::pointAt(Vec2 point) const
{
    mouse(&panel().view(), QEvent::MouseMove, pixelAt(point), Qt::NoButton);
}

void WindowTest::shoot(const Play& play) const
{
    if (play.placed) {
        clickAt(&panel().view(), pixelAt(*play.placed));
    }
    const Vec2 target = panel().aim().state().balls[Ball::White] + heading(play.shot.angle) * 0.3;
    pointAt(target);
    clickAt(&panel().view(), pixelAt(target), Qt::RightButton);
    QWidget* power = find("Power");
    clickAt(power, {powerForSpeed(play.shot.speed) * power->width(), power->height() * 0.7});
    clickAt(&panel().view(), pixelAt(target));
}

void WindowTest::breakOff(Mode mode) const
{
    window->start(mode);
    settle();
    shoot({.shot = {.angle = -2, .speed = 4}, .placed = Vec2{baulkLine, 0.15}});
}

void WindowTest::finishShot() const
{
    ASSERT_TRUE(panel().isAnimating());
    panel().finishAnimation();
    settle();
}

} // namespace snooker::test
