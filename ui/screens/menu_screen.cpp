#include "ui/screens/menu_screen.h"

#include "ui/dialogs/continue_dialog.h"
#include "ui/kit/language.h"
#include "ui/kit/pictures.h"
#include "ui/kit/widgets.h"
#include "ui/render/theme.h"
#include "ui/screens/match_screen.h"
#include "ui/screens/menu_art.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace snooker {
namespace {

/// A dialog set into the window, so that the menu bar stays in reach. Arrows and Enter work its buttons.
class Panel : public QDialog {
public:
    explicit Panel(QWidget* parent) : QDialog(parent) { setWindowFlags(Qt::Widget); }

    void reject() override {} // There is nowhere further back for Esc to go.
};

} // namespace

MenuScreen::MenuScreen(const Services& services, const std::vector<Entry>& games)
    : Screen(services), m_panel(new Panel(this)), m_picture(this, services.settings)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    auto* grid = new QGridLayout(m_panel);
    grid->setContentsMargins({});
    constexpr int columns = 3;

    m_continue = makeButton({[] { return tr("Continue"); }, [this] { continueGame(); }});
    m_large << m_continue;
    for (const Entry& game : games) {
        m_large << makeButton(game);
    }
    for (int row = 0; QPushButton* button : m_large) {
        grid->addWidget(button, row++, 0, 1, columns);
    }
    const auto action = [&](Action which) {
        return [action = services.actions[which]] { action->trigger(); };
    };
    const std::array<Entry, 6> others{{{[] { return tr("Cue"); }, action(Action::Cue)},
                                       {[] { return tr("Hero board"); }, action(Action::HeroBoard)},
                                       {[] { return tr("Settings"); }, action(Action::Settings)},
                                       {[] { return tr("Help"); }, action(Action::Help)},
                                       {[] { return tr("About"); }, action(Action::About)},
                                       {[] { return tr("Quit"); }, action(Action::Quit)}}};
    const auto gapRow = static_cast<int>(m_large.size());
    grid->setRowMinimumHeight(gapRow, 8);
    for (int i = 0; const Entry& entry : others) {
        grid->addWidget(m_small.emplace_back(makeButton(entry)), gapRow + 1 + i / columns, i % columns);
        grid->setColumnStretch(i++ % columns, 1);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    translated(this, [this] { m_panel->setAccessibleName(tr("Main menu")); });

    m_continue->hide();
    setFocusProxy(m_large[1]);
    services.store.watch(
        this, [](Records& records) { return records.matches.unfinished(); },
        [this](std::vector<MatchSummary> unfinished) { showContinue(std::move(unfinished)); });
    showPlayer();
    if (!services.settings.has(Occasion::LessonOffered)) {
        offerLesson();
    }

    constexpr double entrance = 1.4; // s
    m_titleProgress = services.settings.preferences().reducedMotion ? 1 : 0;
    m_clock.setRunning(m_titleProgress < 1);
    connect(&m_clock, &RefreshClock::ticked, this, [this](double seconds) {
        m_titleProgress += seconds / entrance;
        m_clock.setRunning(m_titleProgress < 1);
        update(titleBox().adjusted(-20, 0, 0, 0));
    });
}

QPushButton* MenuScreen::makeButton(const Entry& entry)
{
    auto* button = new QPushButton(m_panel);
    button->setProperty("role", "menu");
    button->setCursor(Qt::PointingHandCursor);
    translated(button, [button, label = entry.label] { button->setText(label()); });
    connect(button, &QPushButton::clicked, this, entry.act);
    return button;
}

void MenuScreen::offerLesson()
{
    m_lessonOffer = new QFrame(this);
    m_lessonOffer->setProperty("role", "card");
    QLabel* question = makeLabel();
    auto* start = new QPushButton;
    auto* decline = new QPushButton;
    start->setProperty("role", "primary");
    auto* grid = new QGridLayout(m_lessonOffer);
    grid->setContentsMargins(18, 14, 18, 16);
    grid->setSpacing(10);
    grid->addWidget(question, 0, 0, 1, 2);
    grid->addWidget(decline, 1, 0);
    grid->addWidget(start, 1, 1);
    translated(this, [=] {
        question->setText(tr("New to the game? Pot your first balls in a two-minute lesson."));
        start->setText(tr("Take the lesson"));
        decline->setText(tr("No, thanks"));
    });
    connect(start, &QPushButton::clicked, services().actions[Action::Lesson], &QAction::trigger);
    connect(decline, &QPushButton::clicked, this, [this] {
        services().settings.note(Occasion::LessonOffered);
        m_lessonOffer->hide();
    });
}

void MenuScreen::showPlayer()
{
    m_player = new QPushButton(this);
    m_player->setProperty("role", "player");
    m_player->setAutoDefault(true); // Enter works it, as it does the rest.
    m_player->setCursor(Qt::PointingHandCursor);
    const auto describe = [this] {
        const Profile& person = services().roster.seated(0);
        m_player->setIcon(iconOf(person.picture));
        m_player->setText(' ' + literal(Words::person(person.name)));
        m_player->setAccessibleName(tr("Players"));
        m_player->setToolTip(tr("Choose, add or change a player"));
        placePlayer();
    };
    translated(m_player, describe);
    connect(&services().roster, &Roster::changed, this, describe);
    connect(m_player, &QPushButton::clicked, services().actions[Action::Players], &QAction::trigger);
}

void MenuScreen::placePlayer()
{
    const double k = scale();
    m_player->setIconSize(QSize(34, 34) * std::min(k, 1.9));
    m_player->setFont(theme::font(15 * k, QFont::DemiBold));
    m_player->adjustSize();
    m_player->move(rect().bottomRight() -
                   QPoint(m_player->width() + 32, m_player->height() + qRound(24 * k)));
}

void MenuScreen::showContinue(std::vector<MatchSummary> unfinished)
{
    const bool appears = m_unfinished.empty() && !unfinished.empty();
    m_unfinished = std::move(unfinished);
    m_continue->setVisible(!m_unfinished.empty());
    const bool untouched = m_large[1]->window()->focusWidget() == m_large[1];
    setFocusProxy(m_large[m_unfinished.empty() ? 1 : 0]);
    if (appears && untouched) {
        m_continue->setFocus();
    }
}

void MenuScreen::continueGame()
{
    if (m_unfinished.size() == 1) {
        resume(m_unfinished.front().id);
        return;
    }
    auto* dialog = new ContinueDialog(this, services());
    connect(dialog, &ContinueDialog::chosen, this, &MenuScreen::resume);
    dialog->open();
}

void MenuScreen::resume(MatchId game)
{
    services().store.read(
        this, [game](Records& records) { return records.matches.load(game); },
        [this](const SavedMatch& saved) {
            if (isVisible()) {
                services().navigator.showScreen(new MatchScreen(services(), saved));
            }
        });
}

double MenuScreen::scale() const
{
    return std::min(width() / 1024.0, height() / 616.0);
}

QRect MenuScreen::titleBox() const
{
    const double top = (height() - 540 * scale()) / 2;
    return QRectF(64 * scale(), top, 440 * scale(), 100 * scale()).toRect();
}

void MenuScreen::resizeEvent(QResizeEvent* /*event*/)
{
    const QRect title = titleBox();
    const double k = scale();
    m_panel->setGeometry(title.left(), title.bottom() + qRound(30 * k), qRound(380 * k), qRound(420 * k));
    m_panel->layout()->setSpacing(qRound(7 * k));
    for (QPushButton* button : m_large + m_small) {
        const bool large = m_large.contains(button);
        button->setFixedHeight(qRound((large ? 43 : 35) * k));
        button->setFont(theme::font((large ? 17 : 14) * k, large ? QFont::DemiBold : QFont::Normal));
    }
    placePlayer();
    if (m_lessonOffer) {
        const double zoom = std::max(1.0, 0.85 * k);
        for (QWidget* part : m_lessonOffer->findChildren<QWidget*>()) {
            part->setFont(theme::font(14 * zoom));
        }
        const QSize size = QSize(360, 112) * zoom;
        m_lessonOffer->setGeometry({QPoint(width() - size.width() - 32, qRound(16 * k)), size});
    }
}

void MenuScreen::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_picture.paint(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintTitle(painter, titleBox(), m_titleProgress);
}

} // namespace snooker
