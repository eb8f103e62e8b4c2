#include "ui/screens/replay_screen.h"

#include "core/formats/match_json.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/kit/commentary.h"
#include "ui/kit/language.h"
#include "ui/kit/widgets.h"

#include <QSlider>

#include <numeric>

namespace snooker {
namespace {

// Each stroke's stretch of the slider holds its backswing and a moment of rest, in seconds.
constexpr double leadIn = 0.37;
constexpr double leadOut = 0.32;
/// The speed slider runs from an eighth to eight times, in this many steps for each doubling.
constexpr int stepsPerDoubling = 4;

int milliseconds(double seconds)
{
    return qRound(seconds * 1000);
}

} // namespace

ReplayScreen::ReplayScreen(const Services& services, Match match, Start start)
    : TableScreen(services), m_match(std::move(match)), m_slider(new QSlider(Qt::Horizontal)),
      m_frame(new QComboBox), m_speed(new QSlider(Qt::Horizontal)), m_speedLabel(new QLabel)
{
    addControls();
    connect(&panel(), &TablePanel::shotTimeChanged, this, &ReplayScreen::followTime);
    connect(&panel(), &TablePanel::animationFinished, this, &ReplayScreen::playOn);

    int frame = start == Start::LastShot ? m_frame->count() - 1 : 0;
    showFrame(frame);
    if (start == Start::LastShot) {
        while (m_marks.empty() && frame > 0) {
            showFrame(--frame);
        }
        goTo(m_marks.size() - 1, -leadIn);
    }
    setPlaying(true);
}

void ReplayScreen::addControls()
{
    ControlBar& bar = panel().bar();
    bar.setAimControlsVisible(false);
    addButton([] { return tr("Previous"); }, Qt::Key_Left,
              [this] { step(panel().shotTime() > 0.5 ? 0 : -1); });
    m_play = addButton([] { return tr("Play", "a recording"); }, Qt::Key_Space,
                       [this] { setPlaying(!m_playing); });
    m_play->setCheckable(true);
    addButton([] { return tr("Next"); }, Qt::Key_Right, [this] { step(1); });
    bar.addControl(m_slider, 1);
    addButtons({Action::Camera, Action::Export});
    addButton([] { return tr("Back"); }, Qt::Key_Escape, [this] { services().navigator.goBack(); })
        ->setProperty("role", "primary");
    for (QWidget* extra : std::initializer_list<QWidget*>{m_speedLabel, m_speed, m_frame}) {
        bar.addExtra(extra);
        extra->setFocusPolicy(extra == m_speedLabel ? Qt::NoFocus : Qt::TabFocus);
    }

    m_slider->setFocusPolicy(Qt::TabFocus);
    m_slider->setPageStep(2000);
    m_speed->setRange(-3 * stepsPerDoubling, 3 * stepsPerDoubling);
    m_speed->setPageStep(stepsPerDoubling);
    m_speed->setFixedWidth(150);
    std::vector<int> frames(m_match.frames().size());
    std::iota(frames.begin(), frames.end(), 0);
    m_frame->setVisible(frames.size() > 1);
    translated(this, [this, frames] {
        setChoices(m_frame, frames, [](int frame) { return tr("Frame %1").arg(frame + 1); });
        m_frame->setAccessibleName(tr("Frame"));
        m_slider->setAccessibleName(tr("Position in the frame"));
        m_speed->setAccessibleName(tr("Speed"));
    });
    connect(m_slider, &QSlider::valueChanged, this, &ReplayScreen::scrub);
    connect(m_frame, &QComboBox::activated, this, &ReplayScreen::showFrame);
    connect(m_speed, &QSlider::valueChanged, this, &ReplayScreen::refresh);
    for (const auto& [key, steps] : {std::pair{Qt::Key_Up, 1}, {Qt::Key_Down, -1}}) {
        addAction({}, key, this, [this, by = steps] { m_speed->setValue(m_speed->value() + by); });
    }
}

void ReplayScreen::showFrame(int frame)
{
    const Frame moves = m_match.frames()[frame];
    const auto first = static_cast<std::size_t>(moves.data() - m_match.moves().data());
    m_frameEnd = first + moves.size();
    m_marks.clear();
    int length = 0;
    for (std::size_t move = first; move < m_frameEnd; ++move) {
        if (m_match.moves()[move].kind == MoveKind::Stroke) {
            m_marks.push_back({move, length});
            length += std::min(milliseconds(leadIn + m_match.moves()[move].timeline.duration() + leadOut),
                               INT_MAX - length);
        }
    }
    const QSignalBlocker quiet(m_slider);
    m_slider->setMaximum(length);
    m_frame->setCurrentIndex(frame);
    goTo(0, -leadIn);
}

void ReplayScreen::goTo(std::size_t mark, double shotTime)
{
    m_mark = std::min(mark, m_marks.size());
    if (m_mark == m_marks.size()) {
        panel().showStill(m_match.setup().table, m_match.moves()[m_frameEnd - 1].ruling.next.balls);
    } else {
        const std::size_t index = m_marks[m_mark].move;
        const Move& move = m_match.moves()[index];
        animate(m_match.setup().table, m_match.stateBefore(index).balls, move,
                services().roster.cueOf(m_match.setup().players[move.player]), false);
        panel().seek(shotTime);
    }
    followTime();
    refresh();
}

void ReplayScreen::step(int marks)
{
    goTo(marks < 0 && m_mark == 0 ? 0 : m_mark + marks, -leadIn);
}

void ReplayScreen::scrub(int position)
{
    const auto after = std::ranges::upper_bound(m_marks, position, {}, &Mark::start);
    if (position == m_slider->maximum() || after == m_marks.begin()) {
        goTo(m_marks.size(), 0);
    } else {
        goTo(after - m_marks.begin() - 1, (position - std::prev(after)->start) / 1000.0 - leadIn);
    }
}

void ReplayScreen::setPlaying(bool playing)
{
    if (playing && m_mark == m_marks.size()) {
        step(-1);
    }
    m_playing = playing && !m_marks.empty();
    m_play->setChecked(m_playing);
    suspensionChanged();
}

void ReplayScreen::followTime()
{
    if (!m_slider->isSliderDown()) {
        const QSignalBlocker quiet(m_slider);
        m_slider->setValue(m_mark == m_marks.size()
                               ? m_slider->maximum()
                               : m_marks[m_mark].start + milliseconds(leadIn + panel().shotTime()));
    }
}

void ReplayScreen::playOn()
{
    if (m_mark + 1 == m_marks.size() && m_frame->currentIndex() + 1 < m_frame->count()) {
        showFrame(m_frame->currentIndex() + 1);
    } else {
        step(1);
    }
    setPlaying(m_mark < m_marks.size());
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
            step(0);
            setPlaying(true);
        };
    case Action::Export:
        return [this] {
            FileDialogs::save(this, FileDialogs::match(),
                              [this](const QString& path) { writeMatchFile(path, m_match); });
        };
    default:
        return TableScreen::handlerFor(action);
    }
}

void ReplayScreen::describe()
{
    const bool atEnd = m_mark == m_marks.size();
    const std::span<const Move> moves = m_match.moves();
    const std::span<const Move> called = moves.first(atEnd ? m_frameEnd : m_marks[m_mark].move + 1);
    const Move& move = called.back();
    panel().strip().setContent(
        ScoreStrip::contentFor(m_match.setup(), moves.first(atEnd ? m_frameEnd : m_marks[m_mark].move)));
    panel().bar().prompt().setCall(Commentary::call(m_match.setup(), called), Prompt::toneOf(move.ruling));
    panel().setInstruction(
        atEnd ? tr("End of the replay.")
              : Words::joined({tr("Replay: stroke %1 of %2.").arg(m_mark + 1).arg(m_marks.size()),
                               Commentary::cueing(move.play.shot)}));

    const double speed = std::exp2(static_cast<double>(m_speed->value()) / stepsPerDoubling);
    panel().setSpeed(speed);
    m_speedLabel->setText(tr("Speed ×%1").arg(speed, 0, 'f', 2));
}

} // namespace snooker
