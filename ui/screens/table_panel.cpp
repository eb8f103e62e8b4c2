#include "ui/screens/table_panel.h"

#include "ui/hud/banner.h"
#include "ui/hud/magnifier.h"
#include "ui/kit/words.h"
#include "ui/render/table_shape.h"
#include "ui/render/theme.h"
#include "ui/table/aim_input.h"
#include "ui/table/walk_input.h"

#include <QKeyEvent>

namespace snooker {

TablePanel::TablePanel(const Services& services)
    : m_services(services), m_strip(new ScoreStrip), m_view(new TableView(this)),
      m_bar(new ControlBar(m_aim)), m_banner(new Banner(m_view))
{
    m_strip->setParent(this);
    m_bar->setParent(this);
    setFocusProxy(m_view);

    // The last of these is the first to see an event.
    const auto* input = new AimInput(m_view, m_aim);
    new WalkInput(m_view);
    m_view->installEventFilter(this);
    connect(input, &AimInput::shotRequested, this, &TablePanel::requestShot);
    connect(input, &AimInput::strayClick, this, [this] {
        m_nudge = Nudge::StrayClick;
        refresh();
    });
    connect(m_bar, &ControlBar::nominated, this, [this](Ball ball) {
        m_aim.nominate(ball);
        m_view->setFocus();
    });
    connect(&m_aim, &Aim::changed, this, &TablePanel::refresh);
    connect(&m_clock, &RefreshClock::ticked, this, &TablePanel::tick);
    connect(&services.settings, &Settings::changed, this, &TablePanel::refresh);
    connect(&m_view->rig(), &CameraRig::viewChanged, this, &TablePanel::refresh);
    connect(&m_view->rig(), &CameraRig::moved, this, &TablePanel::refresh);
    setControls({.guide = m_guide});
}

void TablePanel::reset(TablePreset table, const Position& balls)
{
    m_table = table;
    m_balls = balls;
    m_hint.reset();
    m_rings.clear();
    m_nudge = Nudge::None;
    m_director.reset();
    m_playback.reset();
    m_clock.setRunning(false);
}

void TablePanel::showStill(TablePreset table, const Position& balls)
{
    reset(table, balls);
    m_viewpoint.risen = 1;
    m_aim.end();
}

void TablePanel::beginAim(TablePreset table, const Game& game, const FrameState& state, CueColour cue)
{
    reset(table, state.balls);
    m_cue = cue;
    m_aim.begin(table, game, state);
    m_view->setFocus();
}

void TablePanel::animate(Playback::Script script)
{
    reset(script.table, script.before);
    if (m_services.settings.preferences().reducedMotion) {
        script.linesUpFrom.reset();
    }
    script.orientations = m_orientations;
    m_playback.emplace(std::move(script));
    m_shotTime = m_soundedUntil = m_playback->startTime();
    m_clock.setRunning(!m_held);
    m_aim.end();
}

void TablePanel::seek(double shotTime)
{
    m_shotTime = m_soundedUntil = shotTime;
    refresh();
}

void TablePanel::finishAnimation()
{
    if (isReplaying()) {
        m_lateSkips.setRemainingTime(std::chrono::milliseconds(500));
    }
    seek(m_playback->endTime());
    Position rest;
    for (const SceneBall& ball : m_view->scene().balls) {
        rest.place(ball.ball, ball.centre);
    }
    m_orientations = m_playback->orientationsAfter();
    showStill(m_table, rest);
    emit animationFinished();
}

void TablePanel::setHeld(bool held)
{
    m_held = held;
    m_clock.setRunning(m_playback && !held);
}

void TablePanel::setCueColour(CueColour cue)
{
    m_cue = cue;
    refresh();
}

void TablePanel::setControls(const Controls& controls)
{
    m_guide = controls.guide;
    m_bar->setElevationVisible(controls.elevation);
    m_aim.setGuideLevel(controls.guide);
}

void TablePanel::showHint(const Play& play)
{
    m_hint =
        traceGuide(equipmentOf(m_table), addressed(m_aim.state(), play).balls, play.shot, GuideLevel::Paths);
    refresh();
}

void TablePanel::hideHint()
{
    m_hint.reset();
    refresh();
}

void TablePanel::setRings(std::vector<Ring> rings)
{
    m_rings = std::move(rings);
    refresh();
}

void TablePanel::setInstruction(const QString& instruction)
{
    m_instruction = instruction;
    refresh();
}

void TablePanel::celebrate(int from, int to, const QString& player, int maximum)
{
    const std::optional<Milestone> milestone = milestonePassed(from, to, maximum);
    if (!milestone) {
        return;
    }
    const auto announce = [&](const QString& headline, int sparks, double applause) {
        m_banner->announce(headline, QString("%1 · %2").arg(player, QString::number(to)),
                           m_services.settings.preferences().reducedMotion ? 0 : sparks);
        m_services.sound.play({Effect::Applause, applause});
    };
    switch (*milestone) {
    case Milestone::Fifty:
        announce(tr("Fifty!"), 50, 0.5);
        break;
    case Milestone::Century:
        announce(tr("Century!"), 160, 0.9);
        break;
    case Milestone::Maximum:
        announce(tr("Maximum!"), 320, 0.9);
        break;
    }
}

void TablePanel::requestShot()
{
    if (!m_lateSkips.hasExpired() && m_aim.step() != Aim::Step::Drawing) {
        return;
    }
    if (m_aim.needsNomination()) {
        m_nudge = Nudge::Nominate;
        m_aim.keepDrawnPower();
        return;
    }
    emit shotChosen(m_aim.play(), m_aim.step() == Aim::Step::Drawing);
}

void TablePanel::tick(double seconds)
{
    constexpr double soundLatency = 0.03; // s
    const double speed = playbackSpeed();
    const double time = m_shotTime + seconds * speed;
    const double heard = std::max(m_soundedUntil, time + soundLatency * speed);
    sound(m_director->at(std::exchange(m_soundedUntil, heard)).shotTime, m_director->at(heard).shotTime);
    // Someone in a hurry is spared the slow replay.
    if (time >= (speed > 1 ? m_playback->endTime() : m_director->endTime())) {
        finishAnimation();
    } else {
        m_shotTime = time;
        refresh();
        emit shotTimeChanged();
    }
}

void TablePanel::sound(double from, double to)
{
    const Playback::Script& script = m_playback->script();
    if (from < 0 && to >= 0) {
        m_services.sound.play(strikeNote(script.shot.speed, panOf(script.before[Ball::White])));
    }
    for (const Impact& impact : script.timeline.impacts) {
        if (impact.time >= from && impact.time < to) {
            m_services.sound.play(
                impactNote(impact, panOf(script.timeline.segments[impact.segment].path.position)));
        }
    }
}

double TablePanel::panOf(Vec2 point) const
{
    const double across = m_view->pixelAt(point).value_or(m_view->rect().center()).x() / m_view->width();
    return std::clamp(1.6 * across - 0.8, -0.8, 0.8);
}

/// The director is briefed again whenever the window, the view or the preferences have changed.
Director::Moment TablePanel::direct()
{
    if (!m_playback) {
        return {};
    }
    const Director::Brief brief{m_view->view(), m_view->size(), m_view->rig().stance(),
                                m_services.settings.preferences().reducedMotion};
    if (!m_director || m_director->brief() != brief) {
        m_director.emplace(*m_playback, brief);
    }
    return m_director->at(m_shotTime);
}

void TablePanel::refresh()
{
    const Director::Moment moment = direct();
    const Preferences& preferences = m_services.settings.preferences();
    Scene scene = m_playback ? m_playback->sceneAt(moment.shotTime, preferences.look())
                             : Scene::of(m_table, isAiming() ? m_aim.state().balls : m_balls,
                                         preferences.look(), m_orientations);
    scene.hint = m_hint;
    scene.rings = m_rings;
    if (isAiming() && !m_playback) {
        paintAimInto(scene);
    } else if (!m_playback) {
        scene.viewpoint = m_viewpoint;
    }
    m_viewpoint = scene.viewpoint;
    if (scene.cue && m_view->view() == View::Cue) {
        scene.cue->opacity *= opacityFromBehind(scene.cue->shot.elevation, m_view->rig().stance());
    }

    m_strip->setNominated(m_aim.play().nominated);
    refreshPrompt();
    m_view->setScene(std::move(scene), moment);
    m_bar->magnifier().setScene(m_view->scene(), m_view->facing());
}

void TablePanel::paintAimInto(Scene& scene) const
{
    const Position& balls = m_aim.state().balls;
    const Shot shot = m_aim.shot();
    const double ringRadius = 1.6 * scene.equipment().ballRadius;
    if (!m_aim.hasCue()) {
        scene.showD = m_aim.state().handArea == HandArea::D;
        scene.viewpoint = {.risen = 1};
        scene.rings.push_back({{balls[Ball::White], ringRadius}, Qt::white});
        return;
    }
    scene.viewpoint = {balls[Ball::White], shot.angle, 0};
    scene.guide = m_aim.guide();
    scene.guideLevel = guideLevel();
    scene.guideIsFoul = m_aim.foul().has_value();
    scene.cue = SceneCue{.white = balls[Ball::White], .shot = shot, .colour = m_cue};
    if (m_aim.step() == Aim::Step::Drawing) {
        scene.cue->gap = backswingFor(shot.speed);
    }
    if (const std::optional<Ball> nominated = m_aim.play().nominated) {
        scene.rings.push_back({{balls[*nominated], ringRadius}, theme::gold});
    }
    if (const std::optional<Foul>& foul = m_aim.foul(); foul && foul->ball) {
        scene.rings.push_back({{balls[*foul->ball], ringRadius}, theme::bad});
    }
}

void TablePanel::refreshPrompt()
{
    const bool asking = m_nudge == Nudge::Nominate && m_aim.needsNomination();
    m_bar->prompt().setWarning(warning());
    m_bar->prompt().setInstruction(m_instruction.isEmpty() || asking ? controlsHelp() : m_instruction,
                                   asking);
}

QString TablePanel::warning() const
{
    QStringList sentences;
    if (m_aim.isSnookered()) {
        sentences << (m_aim.state().inHand ? tr("Snookered from here, but Esc picks the white up again.")
                                           : tr("Snookered: no ball on is in full view."));
    }
    if (const std::optional<Foul>& foul = m_aim.foul(); foul && foul->ball) {
        sentences << (foul->kind == FoulKind::Push ? tr("Foul as aimed: it pushes the %1.")
                                                   : tr("Foul as aimed: it hits the %1 first."))
                         .arg(Words::of(*foul->ball));
    }
    return Words::joined(sentences);
}

QString TablePanel::controlsHelp() const
{
    if (m_nudge == Nudge::Nominate && m_aim.needsNomination()) {
        return tr("Which ball are you playing for? Click it here or press its number, then shoot.");
    }
    if (m_aim.foul() && m_nudge == Nudge::None && m_aim.step() != Aim::Step::Drawing) {
        return {}; // The warning needs the room.
    }
    if (m_view->view() == View::Walk && !m_playback) {
        if (m_aim.step() == Aim::Step::Placing) {
            return tr("Click to place the white. Drag or use the arrows to walk round.");
        }
        return isAiming() ? tr("Drag or use the arrows to walk round. Click to aim, then press V to get down "
                               "on the shot.")
                          : tr("Drag or use the arrows to walk round. The wheel goes closer.");
    }
    switch (m_aim.step()) {
    case Aim::Step::Idle:
        if (isReplaying()) {
            return tr("Press any key to skip the replay.");
        }
        return m_playback ? tr("Hold F to fast-forward, or press K to skip.") : QString();
    case Aim::Step::Placing:
        return m_aim.state().handArea == HandArea::D
                   ? tr("Place the white in the D: click, or use the arrow keys and Enter.")
                   : tr("Place the white anywhere: click, or use the arrow keys and Enter.");
    case Aim::Step::Drawing:
        return tr("Release to shoot, or press Esc to back out.");
    case Aim::Step::Locked:
        return m_aim.isArmed() ? tr("Click the table or press Space to shoot. Right-click unlocks the aim.")
                               : tr("Aim locked. Drag back and release, or set the power bar and click. "
                                    "Right-click unlocks.");
    case Aim::Step::Following:
        break;
    }
    if (m_view->view() == View::Cue) {
        return tr(
            "Drag sideways or click a ball to aim; the wheel fine-tunes. Drag down and release to shoot.");
    }
    return m_nudge == Nudge::StrayClick
               ? tr("To shoot, hold the button down, pull back along the cue and let go.")
               : tr("Point to aim; the wheel fine-tunes. Press, drag back and release to shoot.");
}

void TablePanel::resizeEvent(QResizeEvent* /*event*/)
{
    const double smallest = std::min(0.92, width() / 1100.0);
    const double scale = std::clamp(std::min(width() / 1180.0, height() / 800.0), smallest, 2.2);
    const int gap = qRound(8 * scale);
    const int stripHeight = qRound(ScoreStrip::designHeight * scale);
    m_bar->setScale(scale);
    const int viewHeight = height() - stripHeight - m_bar->height() - 3 * gap;
    m_view->setGeometry(0, stripHeight + gap * 3 / 2, width(), viewHeight);

    // The strip and the bar line up with the table, as long as that leaves them room.
    const Vec2 outer = TableShape::of(m_table).outer;
    const double tableWidth = viewHeight * outer.x / outer.y;
    const int span = std::min(width() - 4 * gap, qRound(std::max(tableWidth - gap, 1100 * scale)));
    m_strip->setGeometry((width() - span) / 2, gap, span, stripHeight);
    m_bar->setGeometry(m_strip->x(), height() - m_bar->height() - gap, span, m_bar->height());
    if (m_playback) {
        refresh();
    }
}

/// A screen's own use of K is a shortcut, and so comes first.
void TablePanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_K && !event->isAutoRepeat() && m_playback && !m_held) {
        finishAnimation();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void TablePanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        refresh();
    }
}

/// Keeps a key from its usual job too, unless that is one that someone watching a replay would want.
bool TablePanel::skipsReplay(QEvent& event)
{
    if (!isReplaying() || m_held) {
        return false;
    }
    if (event.type() == QEvent::ShortcutOverride) {
        const QKeyCombination key = static_cast<QKeyEvent&>(event).keyCombination();
        const auto isKeyOf = [&](Action action) {
            return m_services.actions[action]->shortcut() == QKeySequence(key);
        };
        const bool keepsItsJob =
            m_shortcutsComeFirst || key.keyboardModifiers() != Qt::NoModifier ||
            std::ranges::any_of(
                std::array{Action::Pause, Action::SavePicture, Action::Mute, Action::FullScreen}, isKeyOf);
        event.setAccepted(!keepsItsJob);
        return !keepsItsJob;
    }
    constexpr std::array<int, 4> modifiers{Qt::Key_Control, Qt::Key_Shift, Qt::Key_Alt, Qt::Key_Meta};
    if (event.type() == QEvent::MouseButtonPress ||
        (event.type() == QEvent::KeyPress &&
         !std::ranges::contains(modifiers, static_cast<QKeyEvent&>(event).key()))) {
        finishAnimation();
        return true;
    }
    return false;
}

bool TablePanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (skipsReplay(*event)) {
        return true;
    }
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->key() == Qt::Key_F && !key->isAutoRepeat()) {
            m_hurrying = event->type() == QEvent::KeyPress;
        }
    } else if (event->type() == QEvent::FocusOut) {
        m_hurrying = false;
    }
    return false;
}

} // namespace snooker
