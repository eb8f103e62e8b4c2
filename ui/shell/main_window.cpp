#include "ui/shell/main_window.h"

#include "core/formats/match_json.h"
#include "ui/arcade/arcade.h"
#include "ui/arcade/arcade_screen.h"
#include "ui/dialogs/about_dialog.h"
#include "ui/dialogs/cue_dialog.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/help_dialog.h"
#include "ui/dialogs/hero_board_dialog.h"
#include "ui/dialogs/new_game_dialog.h"
#include "ui/dialogs/pause_dialog.h"
#include "ui/dialogs/players_dialog.h"
#include "ui/dialogs/practice_dialog.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/dialogs/sheet_stack.h"
#include "ui/kit/latin_keys.h"
#include "ui/kit/widgets.h"
#include "ui/kit/words.h"
#include "ui/screens/drill_screen.h"
#include "ui/screens/match_screen.h"
#include "ui/screens/menu_screen.h"
#include "ui/screens/practice_screen.h"
#include "ui/screens/replay_screen.h"
#include "ui/shell/store_notice.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>
#include <QStandardPaths>
#include <QWindow>

namespace snooker {
namespace {

/// The game on a screen if it has a discipline of its own, and so its own help.
const Game* variantOn(const Screen* screen)
{
    const Game* game = screen ? screen->gameOnShow() : nullptr;
    return game && !game->info().discipline.key.empty() ? game : nullptr;
}

/// Where the game on a screen would count, or else be listed; nothing if there is no game.
std::optional<Board> boardFor(const Screen* screen)
{
    if (const auto* table = qobject_cast<const MatchScreen*>(screen)) {
        const Match& match = table->match();
        const auto mayCount = [&](int seat) { return !match.isOver() || match.isRanked(seat); };
        return std::ranges::any_of(match.setup().seatsOfPeople(), mayCount) ? Board::mainFor(match.setup())
                                                                            : Board::matches();
    }
    const auto* machine = qobject_cast<const arcade::ArcadeScreen*>(screen);
    return machine ? std::optional(arcade::Arcade::boardOf(machine->machine())) : std::nullopt;
}

} // namespace

using arcade::Arcade;

MainWindow::Folders MainWindow::Folders::standard()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)};
}

MainWindow::MainWindow(const Folders& folders, Speaker& speaker)
    : m_dataFolder(folders.data), m_settings(folders.settings + "/settings.ini"),
      m_translations(m_settings.preferences().language),
      m_store(folders.data, {.expected = m_settings.has(Occasion::GamesSaved)}), m_sound(speaker, m_settings),
      m_actions(menuBar()), m_screens(new QStackedWidget)
{
    new LatinKeys(this);
    setCentralWidget(m_screens);
    m_sheets = new SheetStack(this);
    new StoreNotice(this, m_store);
    addAction(m_actions[Action::Quit]); // Its key then works under a sheet, as the title bar's button does.
    setContextMenuPolicy(Qt::NoContextMenu);
    setMinimumSize(940, 480); // Fits a 1080p screen at scale 2.
    if (!restoreGeometry(m_settings.geometry())) {
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() * 0.92));
    }
    translated(this, [this] { setWindowTitle(tr("Snooker Battle")); });

    connect(&m_actions, &Actions::triggered, this, [this](Action action) {
        if (const std::function<void()> handler = handlerFor(action)) {
            handler();
        }
    });
    connect(&m_settings, &Settings::changed, this, &MainWindow::applySettings);
    connect(&m_store, &Store::changed, this, [this] { m_settings.note(Occasion::GamesSaved); });
    connect(m_sheets, &SheetStack::changed, this, &MainWindow::updateSuspension);
    connect(qApp, &QGuiApplication::focusWindowChanged, this, &MainWindow::updateSuspension,
            Qt::QueuedConnection);
    applySettings();
    m_store.start();
}

MainWindow::~MainWindow()
{
    // The screens and dialogs use the services, which would otherwise go before them.
    disconnect(qApp, nullptr, this, nullptr);
    delete std::exchange(m_sheets, nullptr);
    while (auto* fileChooser = findChild<QDialog*>({}, Qt::FindDirectChildrenOnly)) {
        delete fileChooser;
    }
    delete std::exchange(m_screens, nullptr);
}

void MainWindow::start(Mode mode)
{
    const auto play = [this](Lineup lineup) {
        m_lastLineup = lineup;
        showScreen(new MatchScreen(m_services, m_services.setupFor(lineup).withinGame()));
    };
    switch (mode) {
    case Mode::Solo:
        play(Lineup::Solo);
        break;
    case Mode::Versus:
        play(Lineup::Versus);
        break;
    case Mode::Computer:
        play(Lineup::Computer);
        break;
    case Mode::Practice:
        showScreen(new PracticeScreen(m_services));
        break;
    case Mode::Snake:
        Arcade::start(arcade::Machine::Snake, m_services);
        break;
    case Mode::Shark:
        Arcade::start(arcade::Machine::Shark, m_services);
        break;
    }
}

void MainWindow::openMatchFile(const QString& path)
{
    FileDialogs::read(this, path, [this](const QString& file) {
        visit(new ReplayScreen(m_services, readMatchFile(file), ReplayScreen::Start::Beginning));
    });
}

Screen* MainWindow::currentScreen() const
{
    return m_screens ? static_cast<Screen*>(m_screens->currentWidget()) : nullptr;
}

void MainWindow::showMainMenu()
{
    std::vector<MenuScreen::Entry> games;
    for (const Lineup lineup : {Lineup::Solo, Lineup::Versus, Lineup::Computer}) {
        games.push_back(
            {[lineup] { return NewGameDialog::titleOf(lineup); }, [this, lineup] { askForGame(lineup); }});
    }
    games.push_back(
        {[] { return tr("Practice"); }, [this] { PracticeScreen::offerPractice(this, m_services); }});
    games.push_back({Arcade::title, [this] { Arcade::offer(this, m_services); }});
    showScreen(new MenuScreen(m_services, games));
}

void MainWindow::showScreen(Screen* screen)
{
    while (m_screens->count() > 0) {
        closeScreen();
    }
    m_sheets->rejectAll();
    visit(screen);
}

void MainWindow::visit(Screen* screen)
{
    if (auto* fileChooser = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
        fileChooser->reject();
    }
    m_sheets->setAside();
    if (Screen* covered = currentScreen()) {
        covered->setSuspended(true);
    }
    connect(screen, &Screen::handlersChanged, this, &MainWindow::updateActions);
    m_screens->addWidget(screen);
    showLastScreen();
}

void MainWindow::goBack()
{
    closeScreen();
    if (m_screens->count() == 0) {
        showMainMenu();
    } else {
        m_sheets->bringBack(); // First, so that the screen is not let go for a moment.
        showLastScreen();
    }
}

void MainWindow::showLastScreen()
{
    m_screens->setCurrentIndex(m_screens->count() - 1);
    m_screens->setFocusProxy(currentScreen());
    if (!m_sheets->top()) {
        m_screens->setFocus();
    }
    updateActions();
    updateSuspension();
}

void MainWindow::closeScreen()
{
    Screen* screen = currentScreen();
    screen->setSuspended(true);
    m_screens->removeWidget(screen);
    screen->deleteLater();
}

void MainWindow::showHeroBoard(const std::vector<Score>& newScores)
{
    openHeroBoard(boardFor(currentScreen()), newScores);
}

void MainWindow::openHeroBoard(const std::optional<Board>& first, const std::vector<Score>& newScores)
{
    auto* dialog = new HeroBoardDialog(this, m_store, Arcade::heroPages(m_services), newScores, first);
    connect(dialog, &HeroBoardDialog::playRequested, this, [this](Lineup lineup) {
        m_sheets->rejectAll();
        askForGame(lineup);
    });
    connect(dialog, &HeroBoardDialog::replayRequested, this, &MainWindow::replay);
    dialog->open();
}

void MainWindow::replay(MatchId game)
{
    m_store.read(
        m_sheets->top(), [game](Records& records) { return records.matches.load(game).match; },
        [this, asker = m_sheets->top()](Match match) {
            if (asker ==
                m_sheets->top()) { // A second click may have asked again before the first was answered.
                visit(new ReplayScreen(m_services, std::move(match), ReplayScreen::Start::Beginning));
            }
        });
}

void MainWindow::askForGame(Lineup lineup)
{
    auto* dialog = new NewGameDialog(this, m_services, lineup);
    connect(dialog, &NewGameDialog::chosen, this, [this, lineup](const MatchSetup& setup) {
        m_lastLineup = lineup;
        showScreen(new MatchScreen(m_services, setup));
    });
    connect(dialog, &NewGameDialog::boardRequested, this,
            [this](const Board& board) { openHeroBoard(board, {}); });
    dialog->open();
}

std::function<void()> MainWindow::handlerFor(Action action)
{
    if (std::function<void()> handler = currentScreen() ? currentScreen()->handlerFor(action) : nullptr) {
        return handler;
    }
    switch (action) {
    case Action::NewGame:
        return [this] { askForGame(m_lastLineup); };
    case Action::Watch:
        return [this] { askForGame(Lineup::Watch); };
    case Action::Open:
        return [this] {
            FileDialogs::open(this, FileDialogs::match(),
                              [this](const QString& path) { openMatchFile(path); });
        };
    case Action::HeroBoard:
        return [this] { showHeroBoard({}); };
    case Action::MainMenu:
        return [this] { showMainMenu(); };
    case Action::Quit:
        return [this] { close(); };
    case Action::FullScreen:
        return [this] { m_settings.set(&Preferences::fullScreen, !isFullScreen()); };
    case Action::Mute:
        return [this] { m_settings.set(&Preferences::muted, !m_settings.preferences().muted); };
    case Action::Players:
        return [this] { (new PlayersDialog(this, m_roster))->open(); };
    case Action::Cue:
        return [this] { (new CueDialog(this, m_services, currentScreen()->people()))->open(); };
    case Action::Settings:
        return [this] {
            auto* dialog = new SettingsDialog(this, m_services, currentScreen()->personInCharge());
            connect(dialog, &SettingsDialog::effectsVolumeSet, this,
                    [this] { m_sound.play({Effect::Ball, 0.6}); });
            dialog->open();
        };
    case Action::Help:
        return [this] {
            const Game* game = variantOn(currentScreen());
            (new HelpDialog(this, Arcade::helpTopics(), game ? Words::of(game) : QString()))->open();
        };
    case Action::Lesson:
        return [this] {
            m_settings.note(Occasion::LessonOffered);
            showScreen(new DrillScreen(m_services, shippedDrills().front()));
        };
    case Action::About:
        return [this] { (new AboutDialog(this, m_dataFolder))->open(); };
    default:
        return {};
    }
}

void MainWindow::updateActions()
{
    for (const Action action : m_actions.all()) {
        m_actions[action]->setEnabled(handlerFor(action) != nullptr);
    }
}

void MainWindow::updateSuspension()
{
    if (Screen* screen = m_sheets ? currentScreen() : nullptr) {
        screen->setSuspended(m_sheets->top() != nullptr || m_blocked || isMinimized());
        const bool paused = qobject_cast<PauseDialog*>(m_sheets->top()) != nullptr;
        m_sound.allowMusic(QGuiApplication::focusWindow() != nullptr && !paused);
    }
}

void MainWindow::applySettings()
{
    const Preferences& preferences = m_settings.preferences();
    m_translations.use(preferences.language);
    m_actions[Action::Mute]->setChecked(preferences.muted);
    m_actions[Action::FullScreen]->setChecked(preferences.fullScreen);
    if (preferences.fullScreen != isFullScreen()) {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    }
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::WindowBlocked || event->type() == QEvent::WindowUnblocked) {
        m_blocked = event->type() == QEvent::WindowBlocked;
        updateSuspension();
    } else if (event->type() == QEvent::WindowStateChange && isVisible()) {
        m_settings.set(&Preferences::fullScreen, isFullScreen());
        updateSuspension();
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    constexpr std::chrono::milliseconds moment(40);
    const bool saved = m_store.flush(moment);
    QString warning = saved ? QString() : tr("Some play could not be saved, and will be lost.");
    for (int i = 0; i < m_screens->count() && warning.isEmpty(); ++i) {
        warning = static_cast<Screen*>(m_screens->widget(i))->quitWarning();
    }
    if (warning.isEmpty() || m_quitConfirmed) {
        m_settings.setGeometry(saveGeometry());
        return;
    }
    event->ignore();
    if (m_quitQuestion && m_quitQuestion->isVisible()) {
        return;
    }
    const auto quit = [this] {
        m_quitConfirmed = true;
        close();
    };
    m_quitQuestion = Dialog::ask(this, saved ? tr("Quit in mid-game?") : tr("Quit without saving?"), warning,
                                 {{tr("Play on"), {}, !saved}, {tr("Quit"), quit, saved}});
}

void endProgram(MainWindow& window, DeviceSpeaker& speaker)
{
    using namespace std::chrono_literals;
    const QDeadlineTimer deadline(230ms);
    const bool storeEnded = window.services().store.shutDown(QDeadlineTimer(130ms));
    if (!window.services().settings.finish(deadline) || !storeEnded ||
        !speaker.shutDown(std::chrono::milliseconds(deadline.remainingTime()))) {
        std::_Exit(0);
    }
}

} // namespace snooker
