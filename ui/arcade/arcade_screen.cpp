#include "ui/arcade/arcade_screen.h"

#include "ui/dialogs/game_over_dialog.h"
#include "ui/dialogs/pause_dialog.h"
#include "ui/dialogs/profile_fields.h"
#include "ui/kit/keys.h"
#include "ui/kit/widgets.h"
#include "ui/render/theme.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QRegularExpressionValidator>

namespace snooker::arcade {

/// Only paints. The pointer's events pass through it to the screen.
class ArcadeScreen::View : public QWidget {
public:
    explicit View(ArcadeScreen& screen) : m_screen(screen)
    {
        setAttribute(Qt::WA_OpaquePaintEvent);
        setMouseTracking(true);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        m_screen.paintView(painter, rect());
        m_cards.paint(painter, rect(), m_screen.shownCard());
    }

private:
    ArcadeScreen& m_screen;
    CardPainter m_cards;
};

ArcadeScreen::ArcadeScreen(const Services& services, Machine game)
    : Screen(services), m_game(game), m_strip(new ArcadeStrip), m_view(new View(*this)), m_bar(new QWidget),
      m_buttons(new QHBoxLayout(m_bar)), m_advice(makeLabel({}, "note"))
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    m_buttons->addWidget(m_advice, 1);
    for (const Action action : {Action::Pause, Action::Restart, Action::MainMenu}) {
        m_buttons->addWidget(makeBarButton(services.actions[action]));
    }
    auto* top = new QHBoxLayout;
    top->setContentsMargins(20, 6, 20, 6);
    top->addWidget(m_strip);
    m_buttons->setContentsMargins(20, 7, 20, 7);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_bar);
    connect(&m_clock, &RefreshClock::ticked, this, &ArcadeScreen::advance);
}

void ArcadeScreen::addButton(QPushButton* button)
{
    m_buttons->insertWidget(1, button);
    setTabOrder(this, button);
}

void ArcadeScreen::advance(double seconds)
{
    for (int ticks = m_ticker.ticksIn(seconds); ticks > 0 && m_state == State::Playing; --ticks) {
        tick();
    }
    m_sparkles.advance(seconds);
    const bool moving = animate(seconds) || m_state == State::Playing || !m_sparkles.isEmpty();
    m_clock.setRunning(moving && !isSuspended());
    present();
}

void ArcadeScreen::refresh()
{
    m_clock.setRunning(!isSuspended());
    setAccessibleName(Arcade::titleOf(m_game));
    m_advice->setText(advice());
    present();
}

void ArcadeScreen::present()
{
    const Card shown = shownCard();
    if (const QString words = Words::joined({shown.heading, shown.text, shown.prompt});
        words != accessibleDescription()) {
        setAccessibleDescription(words);
    }
    m_strip->setContent(stripContent());
    m_view->update();
}

Card ArcadeScreen::shownCard() const
{
    switch (m_state) {
    case State::Paused:
        return isSuspended() ? Card{} : Card{tr("Paused"), {}, tr("Click, or press Space, to go on.")};
    case State::Over:
        return isSuspended() ? Card{} : Card{tr("Game over"), {}, tr("Press F5 to play again.")};
    default:
        return card();
    }
}

void ArcadeScreen::setState(State state)
{
    m_state = state;
    if (state != State::Playing) {
        m_heldKeys.clear();
    }
    refresh();
    emit handlersChanged();
}

void ArcadeScreen::resume()
{
    setFocus();
    setState(State::Playing);
    steer({});
}

void ArcadeScreen::pause()
{
    if (m_state == State::Playing) {
        setState(State::Paused);
    }
}

std::function<void()> ArcadeScreen::handlerFor(Action action)
{
    switch (action) {
    case Action::Pause:
        return onlyIf(m_state != State::Over, [this] {
            auto* dialog = new PauseDialog(this, services(), PauseDialog::Kind::Open);
            connect(dialog, &QDialog::rejected, this, [this] {
                if (m_state == State::Paused) {
                    resume();
                }
            });
            dialog->open();
        });
    case Action::Restart:
        return [this] { playAgain(); };
    case Action::NewGame:
        return [this] { Arcade::offer(this, services()); };
    case Action::Help:
        return [this] { (new HelpDialog(this, Arcade::helpTopics(), Arcade::titleOf(m_game)))->open(); };
    default:
        return {};
    }
}

QString ArcadeScreen::quitWarning() const
{
    return m_state != State::Over && stripContent().score > 0 ? tr("Arcade games are not saved.") : QString();
}

void ArcadeScreen::finish(const Result& result)
{
    setState(State::Over);
    if (result.ranked && stripContent().score > 0) {
        askForName(result);
    } else {
        showResult(result, {});
    }
}

void ArcadeScreen::askForName(const Result& result)
{
    auto* dialog = new Dialog(this, tr("Sign your score"));
    const Roster& roster = services().roster;
    const Profile player = roster.seated(0);
    // A guest has no name to offer, so whoever signed last is the better guess.
    const Profile signer =
        player.isGuest() ? roster.find(services().settings.signer()).value_or(player) : player;
    auto* name = new NameBox(roster, tr("Your name"), signer.name);
    // Space is what a player presses after a crash, and it must not wipe out the name.
    name->setValidator(new QRegularExpressionValidator(QRegularExpression(R"((\S.*)?)"), name));
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(22);
    grid->setVerticalSpacing(4);
    grid->addWidget(portraitFor(name, roster, theme::gold), 0, 0, 3, 1);
    grid->addWidget(makeLabel(QString::number(stripContent().score), "figure"), 0, 1);
    grid->addWidget(makeLabel(name->accessibleName(), "section"), 1, 1);
    grid->addWidget(name, 2, 1);
    dialog->body()->addLayout(grid);

    dialog->addChoice({tr("Skip"), {}});
    QPushButton* enter = dialog->addChoice({tr("Enter on the hero board"), [] {}, true});
    connect(name, &NameBox::editTextChanged, enter,
            [=] { enter->setEnabled(Words::problemWith({name->name()}).isEmpty()); });
    connect(dialog, &QDialog::finished, this, [=, this](int answer) {
        showResult(result, answer == QDialog::Accepted ? name->name() : QString());
    });
    name->beginTyping();
    dialog->open();
}

/// With no name, the score stays off the hero board.
void ArcadeScreen::showResult(const Result& result, const QString& name)
{
    auto* dialog = new GameOverDialog(this, services(), result.headline, result.detail,
                                      GameOverDialog::playAgain([this] { playAgain(); }));
    if (!name.isEmpty()) {
        const Profile person = services().roster.enrol(name, 0);
        const ScoreId id{freshId()};
        services().settings.setSigner(person.id);
        dialog->setPortrait(person.picture);
        services().store.write(
            [id, person, board = Arcade::boardOf(m_game), points = stripContent().score](Records& records) {
                records.profiles.save(person);
                records.board.enterScore(id, board, person.id, points);
            });
        dialog->showRanks([id](Records& records) { return records.board.scoresOf(id); });
    }
    dialog->open();
}

Vec2 ArcadeScreen::heldArrows() const
{
    Vec2 sum;
    for (const int key : m_heldKeys) {
        sum += *arrowDirection(key);
    }
    return sum;
}

void ArcadeScreen::keyPressEvent(QKeyEvent* event)
{
    const std::optional<Vec2> arrow = arrowDirection(event->key());
    const bool goes =
        event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape) {
        pause();
    } else if (!arrow && !goes) {
        Screen::keyPressEvent(event);
    } else if (!event->isAutoRepeat() && m_state != State::Over) {
        if (arrow) {
            m_heldKeys.insert(event->key());
        }
        m_state == State::Playing ? steer(arrow) : resume();
    }
}

void ArcadeScreen::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat() && m_heldKeys.remove(event->key())) {
        steer({});
    }
}

void ArcadeScreen::focusOutEvent(QFocusEvent* /*event*/)
{
    pause();
}

void ArcadeScreen::suspensionChanged()
{
    if (isSuspended()) {
        pause();
    }
    refresh();
}

void ArcadeScreen::resizeEvent(QResizeEvent* /*event*/)
{
    const double scale = std::clamp(std::min(width() / 1200.0, height() / 760.0), 1.0, 2.5);
    m_strip->setFixedHeight(qRound(ScoreStrip::designHeight * scale));
    m_bar->setFixedHeight(qRound(46 * scale));
    for (QWidget* control : m_bar->findChildren<QWidget*>()) {
        control->setFont(theme::font(13 * scale));
    }
}

void ArcadeScreen::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        refresh();
    }
}

} // namespace snooker::arcade
