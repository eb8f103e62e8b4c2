#include "ui/screens/menu_screen.h"

#include "ui/dialogs/continue_dialog.h"
#include "ui/language.h"
#include "ui/screens/match_screen.h"
#include "ui/screens/menu_art.h"
#include "ui/theme.h"
#include "ui/widgets.h"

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

std::vector<GameSummary> unfinishedGames(Records& records)
{
    return records.read([](GameStore& games, HeroBoard&) { return games.unfinished(); });
}

} // namespace

MenuScreen::MenuScreen(const Services& services, const std::vector<Entry>& games)
    : Screen(services), m_panel(new Panel(this))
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
    for (int row = 0; QPushButton * button : m_large) {
        grid->addWidget(button, row++, 0, 1, columns);
    }
    const auto command = [&](Command which) {
        return [action = services.actions[which]] { action->trigger(); };
    };
    const std::array<Entry, 6> others{{{[] { return tr("Cue"); }, command(Command::Cue)},
                                       {[] { return tr("Hero board"); }, command(Command::HeroBoard)},
                                       {[] { return tr("Settings"); }, command(Command::Settings)},
                                       {[] { return tr("Help"); }, command(Command::Help)},
                                       {[] { return tr("About"); }, command(Command::About)},
                                       {[] { return tr("Quit"); }, command(Command::Quit)}}};
    const auto gapRow = static_cast<int>(m_large.size());
    grid->setRowMinimumHeight(gapRow, 8);
    for (int i = 0; const Entry& entry : others) {
        grid->addWidget(m_small.emplace_back(makeButton(entry)), gapRow + 1 + i / columns, i % columns);
        grid->setColumnStretch(i++ % columns, 1);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    translated(this, [this] { m_panel->setAccessibleName(tr("Main menu")); });

    updateContinue();
    connect(&services.records, &Records::changed, this, &MenuScreen::updateContinue);
    setFocusProxy(m_large[m_continue->isHidden() ? 1 : 0]);
    if (!services.settings.lessonOffered()) {
        offerLesson();
    }

    constexpr double entrance = 1.4; // s
    m_titleProgress = services.settings.preferences().reducedMotion ? 1 : 0;
    m_clock.setRunning(m_titleProgress < 1);
    connect(&m_clock, &FrameClock::ticked, this, [this](double seconds) {
        m_titleProgress += seconds / entrance;
        m_clock.setRunning(m_titleProgress < 1);
        update(titleBox().adjusted(-20, 0, 0, 0));
    });
    connect(&services.settings, &Settings::changed, this, [this] {
        m_picture = {};
        update();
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
    services().settings.noteLessonOffered();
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
    connect(start, &QPushButton::clicked, services().actions[Command::Lesson], &QAction::trigger);
    connect(decline, &QPushButton::clicked, m_lessonOffer, &QWidget::hide);
}

void MenuScreen::continueGame()
{
    if (const std::vector<GameSummary> games = unfinishedGames(services().records); games.size() == 1) {
        resume(games.front().id);
        return;
    }
    auto* dialog = new ContinueDialog(this, services().records);
    connect(dialog, &ContinueDialog::chosen, this, &MenuScreen::resume);
    dialog->open();
}

void MenuScreen::resume(GameId game)
{
    if (auto saved = services().records.read(
            [&](GameStore& games, HeroBoard&) { return std::optional(games.load(game)); })) {
        services().navigator.showScreen(new MatchScreen(services(), *std::move(saved)));
    }
}

void MenuScreen::updateContinue()
{
    m_continue->setVisible(!unfinishedGames(services().records).empty());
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
    if (m_lessonOffer) {
        const QSize size(360, 112);
        m_lessonOffer->setGeometry({QPoint(width() - size.width() - 32, qRound(16 * k)), size});
    }
}

void MenuScreen::paintEvent(QPaintEvent* /*event*/)
{
    if (m_picture.size() != size() * devicePixelRatio()) {
        m_picture = renderOpeningPicture(size(), devicePixelRatio(), services().settings.preferences().cloth);
    }
    QPainter painter(this);
    painter.drawImage(0, 0, m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paintTitle(painter, titleBox(), m_titleProgress);
}

} // namespace snooker
