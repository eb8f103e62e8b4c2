#include "ui/screens/replay_screen.h"

#include "ui/kit/commentary.h"
#include "ui/kit/language.h"
#include "ui/kit/widgets.h"
#include "ui/screens/calls_dialog.h"
#include "ui/screens/stroke_script.h"

#include <QSlider>

#include <numeric>

namespace snooker {
namespace {

/// The speed slider runs from an eighth to eight times, in this many steps for each doubling.
constexpr int stepsPerDoubling = 4;

/// When the last ball of a scoring stroke drops. Any other is known only once the balls rest.
double timeOfOutcome(const Move& stroke)
{
    const auto lastPot = std::ranges::find_last(stroke.timeline.impacts, ImpactKind::Pot, &Impact::kind);
    return stroke.ruling.points > 0 && !lastPot.empty() ? lastPot.front().time : stroke.timeline.duration();
}

} // namespace

ReplayScreen::ReplayScreen(const Services& services, Match match, Start start)
    : TableScreen(services), m_match(std::move(match)), m_timeline(new TimelineBar), m_frame(new QComboBox),
      m_speed(new QSlider(Qt::Horizontal)), m_speedLabel(new QLabel)
{
    addTransport();
    addExtras();
    panel().putShortcutsFirst();
    connect(&panel(), &TablePanel::shotTimeChanged, this, &ReplayScreen::followTime);
    connect(&panel(), &TablePanel::animationFinished, this, &ReplayScreen::playOn);

    int frame = start == Start::Beginning ? 0 : m_frame->count() - 1;
    showFrame(frame);
    if (start == Start::LastShot) {
        while (m_reel.size() == 0 && frame > 0) {
            showFrame(--frame);
        }
        goTo({std::max<std::size_t>(m_reel.size(), 1) - 1});
    } else {
        passFinishedFrames();
    }
    setPlaying(true);
}

void ReplayScreen::addTransport()
{
    panel().bar().addTimeline(m_timeline);
    addButton([] { return tr("Previous"); }, Qt::Key_Left,
              [this] { jumpTo({panel().shotTime() > 0.5 ? m_stroke : previous()}); });
    m_play = addButton([this] { return playLabel(); }, Qt::Key_Space, [this] { setPlaying(!m_playing); });
    addButton([] { return tr("Next"); }, Qt::Key_Right, [this] { jumpTo({wantedFrom(m_stroke + 1)}); });
    m_highlights = addButton([] { return tr("Highlights"); }, Qt::Key_H,
                             [this] { setHighlightsOnly(m_highlights->isChecked()); });
    m_highlights->setCheckable(true);
    addButtons({Action::Camera, Action::SaveClip});
    QAction* save = services().actions[Action::Export];
    addButton([] { return tr("Save the match"); }, {}, [save] { save->trigger(); })
        ->setToolTip(save->shortcut().toString(QKeySequence::NativeText));
    addButton([] { return tr("Back"); }, Qt::Key_Escape, [this] { services().navigator.goBack(); });

    m_timeline->setPageStep(2000);
    translated(this, [this] {
        m_timeline->setAccessibleName(tr("Position in the frame"));
        m_timeline->setMarks(m_reel.marks());
    });
    connect(m_timeline, &QSlider::valueChanged, this,
            [this](int position) { jumpTo(m_reel.placeAt(position)); });
}

void ReplayScreen::addExtras()
{
    panel().bar().addHistoryButton(services().actions[Action::Calls]);
    for (QWidget* extra : std::initializer_list<QWidget*>{m_speedLabel, m_speed, m_frame}) {
        panel().bar().addExtra(extra);
        extra->setFocusPolicy(extra == m_speedLabel ? Qt::NoFocus : Qt::TabFocus);
    }
    m_speed->setRange(-3 * stepsPerDoubling, 3 * stepsPerDoubling);
    m_speed->setPageStep(stepsPerDoubling);
    m_speed->setFixedWidth(150);
    std::vector<int> frames(m_match.frames().size());
    std::ranges::iota(frames, 0);
    m_frame->setVisible(frames.size() > 1);
    translated(this, [this, frames] {
        setChoices(m_frame, frames, [](int frame) { return tr("Frame %1").arg(frame + 1); });
        m_frame->setAccessibleName(tr("Frame"));
        m_speed->setAccessibleName(tr("Speed"));
    });
    connect(m_frame, &QComboBox::activated, this, [this](int frame) {
        m_announcer.dismissCaptions();
        showFrame(frame);
    });
    connect(m_speed, &QSlider::valueChanged, this, &ReplayScreen::refresh);
    for (const auto& [key, steps] : {std::pair{Qt::Key_Up, 1}, {Qt::Key_Down, -1}}) {
        addAction({}, key, this, [this, by = steps] { m_speed->setValue(m_speed->value() + by); });
    }
}

void ReplayScreen::showFrame(int frame)
{
    m_reel = Reel(m_match, frame);
    const QSignalBlocker quiet(m_timeline);
    m_timeline->setMaximum(m_reel.length());
    m_timeline->setMarks(m_reel.marks());
    m_frame->setCurrentIndex(frame);
    goTo({wantedFrom(0)});
}

void ReplayScreen::goTo(Reel::Place place)
{
    m_stroke = place.stroke;
    const std::size_t move = m_reel.moveOf(m_stroke);
    if (isAtEnd()) {
        panel().showStill(m_match.setup().table, movesBefore(move).back().ruling.next.balls);
    } else {
        panel().animate(scriptOf(m_match, move, services().roster));
        panel().seek(place.shotTime);
        m_announcer.followStroke(m_match.setup(), movesBefore(move + 1));
    }
    followTime();
    refresh();
}

void ReplayScreen::jumpTo(Reel::Place place)
{
    m_announcer.dismissCaptions();
    goTo(place);
}

void ReplayScreen::setPlaying(bool playing)
{
    if (playing && isAtEnd()) {
        jumpTo({previous()});
    }
    m_playing = playing && !isAtEnd();
    m_play->setText(playLabel());
    suspensionChanged();
    followTime();
}

QString ReplayScreen::playLabel() const
{
    return m_playing ? tr("Pause") : tr("Play", "a recording");
}

void ReplayScreen::setHighlightsOnly(bool only)
{
    m_highlights->setChecked(only);
    m_timeline->setHighlightsOnly(only);
    if (only) {
        if (isAtEnd() || !isWanted(m_stroke)) {
            jumpTo({wantedFrom(isAtEnd() ? 0 : m_stroke)});
        }
        setPlaying(true);
    }
}

void ReplayScreen::followTime()
{
    if (!m_timeline->isSliderDown()) {
        const QSignalBlocker quiet(m_timeline);
        m_timeline->setValue(m_reel.positionOf({m_stroke, panel().shotTime()}));
    }
    if (const bool due = isOutcomeDue(); std::exchange(m_outcomeWasDue, due) != due) {
        refresh();
    }
}

void ReplayScreen::playOn()
{
    for (std::size_t move = m_reel.moveOf(m_stroke); move < m_reel.moveOf(m_stroke + 1); ++move) {
        m_announcer.announce(m_match.setup(), movesBefore(move + 1));
    }
    goTo({wantedFrom(m_stroke + 1)});
    passFinishedFrames();
    setPlaying(!isAtEnd());
}

void ReplayScreen::passFinishedFrames()
{
    while (isAtEnd() && m_frame->currentIndex() + 1 < m_frame->count()) {
        showFrame(m_frame->currentIndex() + 1);
    }
}

bool ReplayScreen::isOutcomeDue() const
{
    return !m_playing || isAtEnd() ||
           panel().shotTime() >= timeOfOutcome(m_match.moves()[m_reel.moveOf(m_stroke)]);
}

bool ReplayScreen::isWanted(std::size_t stroke) const
{
    return !m_highlights->isChecked() || m_reel.isHighlight(stroke);
}

std::size_t ReplayScreen::wantedFrom(std::size_t stroke) const
{
    while (stroke < m_reel.size() && !isWanted(stroke)) {
        ++stroke;
    }
    return std::min(stroke, m_reel.size());
}

std::size_t ReplayScreen::previous() const
{
    for (std::size_t stroke = m_stroke; stroke > 0;) {
        if (isWanted(--stroke)) {
            return stroke;
        }
    }
    return m_stroke;
}

void ReplayScreen::suspensionChanged()
{
    panel().setHeld(isSuspended() || !m_playing);
}

std::function<void()> ReplayScreen::handlerFor(Action action)
{
    switch (action) {
    case Action::Pause:
        return [this] { setPlaying(!m_playing); };
    case Action::Replay:
        return [this] {
            jumpTo({m_stroke});
            setPlaying(true);
        };
    case Action::Calls:
        return [this] {
            (new CallsDialog(this, m_match.setup(), movesBefore(m_reel.moveOf(m_stroke))))->open();
        };
    case Action::SaveClip:
        return onlyIf(m_reel.size() > 0, [this] {
            m_recorder.offerClip(m_match, m_reel.moveOf(std::min(m_stroke, m_reel.size() - 1)));
        });
    case Action::SavePicture:
        return [this] { m_recorder.offerPicture(); };
    case Action::Export:
        return [this] { m_recorder.offerMatch(m_match); };
    default:
        return TableScreen::handlerFor(action);
    }
}

void ReplayScreen::describe()
{
    const std::size_t next = m_reel.moveOf(m_stroke);
    const std::span<const Move> called = movesBefore(isAtEnd() ? next : next + 1);
    const Move& move = called.back();
    const MatchSetup& setup = m_match.setup();
    panel().strip().setContent(ScoreStrip::contentFor(setup, movesBefore(next)));
    Prompt& prompt = panel().bar().prompt();
    if (isOutcomeDue()) {
        prompt.setCall(Words::joined({Commentary::call(setup, called), Commentary::visit(setup, called)}),
                       Prompt::toneOf(move.ruling));
    } else {
        prompt.setCall(Words::joined({Commentary::visit(setup, movesBefore(next)),
                                      tr("%1 to play.").arg(Words::player(setup, move.player))}));
    }
    panel().setInstruction(
        isAtEnd() ? tr("End of the replay.")
                  : Words::joined({tr("Replay: stroke %1 of %2.").arg(m_stroke + 1).arg(m_reel.size()),
                                   Commentary::cueing(move.play.shot)}));

    const double speed = std::exp2(static_cast<double>(m_speed->value()) / stepsPerDoubling);
    panel().setSpeed(speed);
    m_speedLabel->setText(tr("Speed ×%1").arg(speed, 0, 'f', 2));
}

} // namespace snooker
