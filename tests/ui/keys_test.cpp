#include "tests/support/players.h"
#include "tests/ui/window_fixture.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QWindow>

namespace snooker::test {
namespace {

using testing::HasSubstr;

/// XKB key codes, named for what a US keyboard has there.
enum class Place : quint32 { Seven = 16, Q = 24, F = 41, G = 42, P = 33, C = 54, N = 57, Comma = 59 };

class Keys : public WindowTest {
protected:
    Keys()
    {
        playFrom({.balls = {{Ball::White, {-1, 0}}, {blueBall, {0, 0}}, {blackBall, {1, 0.5}}},
                  .on = BallOn::AnyColour},
                 setupFor(official));
    }

    /// Sends what the platform does for the key in a place, under a layout that types a letter with it.
    void send(QEvent::Type type, Place place, QChar letter, Qt::KeyboardModifiers modifiers = {}) const
    {
        QKeyEvent event(type, letter.toUpper().unicode(), modifiers, static_cast<quint32>(place), 0, 0,
                        letter);
        QCoreApplication::sendEvent(front()->window()->windowHandle(), &event);
        settle();
    }
    void tap(Place place, QChar letter, Qt::KeyboardModifiers modifiers = {}) const
    {
        front()->activateWindow();
        settle();
        send(QEvent::KeyPress, place, letter, modifiers);
        send(QEvent::KeyRelease, place, letter, modifiers);
    }
};

TEST_F(Keys, AtTheTableWorkInRussian)
{
    tap(Place::N, u'т');
    EXPECT_EQ(panel().aim().guide().target, blackBall);
    panel().aim().setSpin({0.2, 0});
    tap(Place::C, u'с');
    EXPECT_EQ(panel().aim().shot().side, 0);
    send(QEvent::KeyPress, Place::F, u'а');
    EXPECT_GT(panel().playbackSpeed(), 1);
    send(QEvent::KeyRelease, Place::F, u'а');
    EXPECT_EQ(panel().playbackSpeed(), 1);
}

TEST_F(Keys, OfCommandsAndButtonsWorkInRussianGreekAndHebrew)
{
    tap(Place::P, u'з');
    EXPECT_TRUE(has("Resume"));
    tap(Place::P, u'π');
    EXPECT_EQ(dialogTitle(), "");
    tap(Place::Comma, u'б', Qt::ControlModifier);
    EXPECT_EQ(dialogTitle(), "Settings");
    press(Qt::Key_Escape);
    tap(Place::Q, u'/', Qt::ControlModifier);
    EXPECT_EQ(dialogTitle(), "Quit in mid-game?");
}

TEST_F(Keys, OfTheTopRowAreDigitsInFrench)
{
    tap(Place::Seven, u'è');
    EXPECT_EQ(panel().aim().play().nominated, blackBall);
}

TEST_F(Keys, OfALatinLayoutKeepTheirOwnLetters)
{
    tap(Place::P, u'l'); // Dvorak
    EXPECT_EQ(dialogTitle(), "Last calls");
    press(Qt::Key_Escape);
    tap(Place::Q, u'\'', Qt::ControlModifier);
    tap(Place::P, u'ğ');
    EXPECT_EQ(dialogTitle(), "");
    tap(Place::G, u'p');
    EXPECT_TRUE(has("Resume"));
}

TEST_F(Keys, WriteANameAsItIsTyped)
{
    window->showMainMenu();
    click("Two players");
    auto* name = front()->findChild<QLineEdit*>();
    name->clear();
    name->setFocus();
    tap(Place::P, u'З');
    tap(Place::Seven, u'è');
    tap(Place::Comma, u'б');
    EXPECT_EQ(name->text(), QString("Зèб"));
}

TEST_F(Keys, KSkipsYourOwnShotInAMatchAndOnTheFreeTable)
{
    for (const Mode mode : {Mode::Solo, Mode::Versus, Mode::Practice}) {
        breakOff(mode);
        ASSERT_TRUE(panel().isAnimating());
        EXPECT_THAT(visibleText(), HasSubstr("K to skip"));
        press(Qt::Key_K);
        EXPECT_FALSE(panel().isAnimating());
    }
}

TEST_F(Keys, KSkipsALessonsShotWhileItRollsAndNotItsTask)
{
    window->services().actions[Action::Lesson]->trigger();
    panel().aim().turn(90);
    press(Qt::Key_Space);
    ASSERT_TRUE(panel().isAnimating());
    press(Qt::Key_K);
    EXPECT_FALSE(panel().isAnimating());
    waitUntil([&] { return panel().isAiming(); });
    EXPECT_THAT(visibleText(), HasSubstr("Pot the red."));
    press(Qt::Key_K);
    EXPECT_THAT(visibleText(), HasSubstr("Aim: move the pointer"));
}

} // namespace
} // namespace snooker::test
