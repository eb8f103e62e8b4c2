#pragma once

#include "core/arcade/tick.h"
#include "ui/arcade/arcade.h"
#include "ui/arcade/arcade_strip.h"
#include "ui/arcade/card.h"
#include "ui/arcade/sparkles.h"
#include "ui/kit/refresh_clock.h"
#include "ui/services/screen.h"

#include <QSet>

class QHBoxLayout;
class QLabel;

namespace snooker::arcade {

/// What the two games share: the strip, view and bar, the clock, the arrow keys, pausing and the game's end.
class ArcadeScreen : public Screen {
    Q_OBJECT

public:
    enum class State {
        Waiting, ///< For a key or a click, under a card that the game chooses.
        Playing,
        Paused,
        Over
    };

    Machine machine() const { return m_game; }
    State state() const { return m_state; }
    bool isTicking() const { return m_clock.isRunning(); }
    /// Moves everything on, as the clock does before each frame.
    void advance(double seconds);

    std::function<void()> handlerFor(Action action) override;
    QString quitWarning() const override;

protected:
    struct Result {
        QString headline;
        QString detail;
        bool ranked = true;
    };

    ArcadeScreen(const Services& services, Machine game);

    /// Plays one tick of the game.
    virtual void tick() = 0;
    /// Moves on whatever is only for show, and says whether any of it has further to go.
    virtual bool animate(double seconds) = 0;
    virtual void paintView(QPainter& painter, const QRectF& view) = 0;
    virtual ArcadeStrip::Content stripContent() const = 0;
    /// For while the game is waiting or playing.
    virtual Card card() const = 0;
    /// A line about the controls, for the bar.
    virtual QString advice() const = 0;
    /// An arrow key has gone down or up during play; heldArrows() says which are down now.
    virtual void steer(std::optional<Vec2> pressed) = 0;
    virtual void playAgain() = 0;

    /// The sum of their directions, with y up.
    Vec2 heldArrows() const;
    bool reducedMotion() const { return services().settings.preferences().reducedMotion; }
    QWidget& view() const { return *m_view; }
    Sparkles& sparkles() { return m_sparkles; }
    /// Puts a button before those that every game has.
    void addButton(QPushButton* button);

    void setState(State state);
    /// Goes on from waiting or a pause.
    virtual void resume();
    /// Asks for a name for the hero board, and then shows the result.
    void finish(const Result& result);
    /// Shows the game as it is now, and runs the clock in case that sets anything moving.
    void refresh();

    void suspensionChanged() override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    class View;

    Card shownCard() const;
    void present();
    void pause();
    void askForName(const Result& result);
    void showResult(const Result& result, const QString& name);

    Machine m_game;
    ArcadeStrip* m_strip;
    QWidget* m_view;
    QWidget* m_bar;
    QHBoxLayout* m_buttons;
    QLabel* m_advice;
    RefreshClock m_clock{this};
    Ticker m_ticker;
    Sparkles m_sparkles;
    State m_state = State::Waiting;
    QSet<int> m_heldKeys;
};

} // namespace snooker::arcade
