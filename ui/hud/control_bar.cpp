#include "ui/hud/control_bar.h"

#include "ui/hud/ball_button.h"
#include "ui/hud/magnifier.h"
#include "ui/hud/power_bar.h"
#include "ui/hud/spin_selector.h"
#include "ui/hud/timeline_bar.h"
#include "ui/kit/language.h"
#include "ui/kit/widgets.h"
#include "ui/render/theme.h"

#include <QAction>
#include <QHBoxLayout>
#include <QPainter>
#include <QSlider>

namespace snooker {
namespace {

QIcon listIcon()
{
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const double top : {8, 28, 48}) {
        theme::drawPanel(painter, {4, top, 8, 8}, theme::muted, 4);
        theme::drawPanel(painter, {20, top, 40, 8}, theme::muted, 4);
    }
    painter.end();
    return picture;
}

} // namespace

ControlBar::ControlBar(Aim& aim)
    : m_aim(aim), m_magnifier(new Magnifier), m_spin(new SpinSelector(aim)),
      m_elevation(new QSlider(Qt::Vertical)), m_power(new PowerBar(aim)), m_prompt(new Prompt),
      m_stack(new QVBoxLayout(this)), m_upperRow(new QHBoxLayout), m_lowerRow(new QHBoxLayout)
{
    auto* rows = new QVBoxLayout;
    rows->setSpacing(5);
    rows->addLayout(m_upperRow, 1);
    rows->addLayout(m_lowerRow, 1);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(14);
    columns->addWidget(m_magnifier);
    columns->addWidget(m_elevation);
    columns->addWidget(m_spin);
    columns->addLayout(rows, 1);
    m_stack->setContentsMargins({});
    m_stack->setSpacing(0);
    m_stack->addLayout(columns);
    m_upperRow->setSpacing(6);
    m_upperRow->addWidget(m_power, 1);
    m_upperRow->addSpacing(10);
    m_lowerRow->setSpacing(4);
    m_lowerRow->addWidget(m_prompt, 1);

    for (const Ball kind : ballKinds) {
        auto* button = m_nominees.emplace_back(new BallButton(kind));
        button->setCheckable(true);
        m_lowerRow->addWidget(button);
        connect(button, &BallButton::clicked, this,
                [this, kind] { emit nominated((m_aim.nominees() & ballsOf(asBallOn(kind))).first()); });
    }

    m_elevation->setRange(0, static_cast<int>(Shot::maxElevation));
    m_elevation->setFocusPolicy(Qt::TabFocus);
    translated(this, [this] {
        m_elevation->setAccessibleName(tr("Cue elevation"));
        m_elevation->setToolTip(tr("Cue elevation"));
    });
    connect(m_elevation, &QSlider::valueChanged, &aim, &Aim::setElevation);
    connect(&aim, &Aim::changed, this, &ControlBar::followAim);
    followAim();
}

void ControlBar::addControl(QWidget* control, int stretch)
{
    m_upperRow->addWidget(control, stretch);
}

void ControlBar::addExtra(QWidget* extra)
{
    m_lowerRow->addWidget(extra);
}

void ControlBar::setChoices(const std::vector<Choice>& choices)
{
    for (QWidget* old : std::exchange(m_choices, {})) {
        old->hide();
        old->deleteLater();
    }
    for (const Choice& choice : choices) {
        QPushButton* button = makeBarButton(literal(withKey(choice.label, choice.key)));
        button->setAccessibleName(choice.label);
        button->setProperty("role", choice.primary ? "primary" : "");
        bindKey(button, choice.key);
        if (choice.key == Qt::Key_Return) {
            bindKey(button, Qt::Key_Enter);
        }
        button->setToolTip(choice.tip);
        button->setFont(font());
        connect(button, &QPushButton::clicked, this, choice.act);
        m_lowerRow->addWidget(button);
        button->show();
        m_choices << button;
    }
}

void ControlBar::addHistoryButton(QAction* action)
{
    m_history = makeBarButton();
    m_history->setIcon(listIcon());
    m_history->setStyleSheet("padding: 0 7px");
    translated(m_history, [this, action] {
        m_history->setAccessibleName(tr("Last calls"));
        m_history->setToolTip(withKey(tr("Last calls"), action->shortcut()));
    });
    connect(m_history, &QPushButton::clicked, action, &QAction::trigger);
    m_lowerRow->insertWidget(0, m_history);
    m_lowerRow->insertSpacing(1, 6);
}

void ControlBar::addTimeline(TimelineBar* timeline)
{
    m_timeline = timeline;
    m_stack->insertWidget(0, timeline);
    m_magnifier->hide();
    m_elevation->hide();
    for (QWidget* gauge : std::initializer_list<QWidget*>{m_spin, m_power}) {
        gauge->unsetCursor();
    }
}

void ControlBar::setElevationVisible(bool visible)
{
    m_elevation->setVisible(visible && m_timeline == nullptr);
}

void ControlBar::setScale(double scale)
{
    const int timelineHeight = m_timeline ? qRound(TimelineBar::designHeight * scale) : 0;
    const int rowsHeight = qRound(designHeight * scale);
    setFixedHeight(timelineHeight + rowsHeight);
    if (m_timeline) {
        m_timeline->setFixedHeight(timelineHeight);
    }
    m_magnifier->setFixedSize(qRound(150 * scale), rowsHeight);
    m_spin->setFixedSize(SpinSelector::designSize * scale);
    m_power->setFixedHeight(qRound(PowerBar::designHeight * scale));
    // Under a style sheet, a font does not pass from parent to child.
    setFont(theme::font(13.5 * scale));
    for (QWidget* child : findChildren<QWidget*>()) {
        child->setFont(font());
    }
    if (m_history) {
        m_history->setIconSize(QSize(17, 17) * scale);
    }
}

/// Qt calls the large key Return, which is not what is printed on it.
QString ControlBar::withKey(const QString& label, const QKeySequence& key)
{
    const QString name = key == Qt::Key_Return ? tr("Enter") : key.toString(QKeySequence::NativeText);
    return name.isEmpty() ? label : QString("%1 (%2)").arg(label, name);
}

void ControlBar::followAim()
{
    const std::optional<Ball> nominated = m_aim.nominated();
    for (BallButton* button : m_nominees) {
        const BallSet kind = ballsOf(asBallOn(button->ball()));
        button->setVisible(m_aim.nominees().meets(kind));
        button->setChecked(nominated && kind.contains(*nominated));
    }
    const QSignalBlocker quiet(m_elevation);
    m_elevation->setEnabled(m_aim.hasCue());
    m_elevation->setValue(qRound(m_aim.play().shot.elevation));
}

} // namespace snooker
