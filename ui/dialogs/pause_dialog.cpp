#include "ui/dialogs/pause_dialog.h"

#include "ui/dialogs/canvas.h"
#include "ui/kit/widgets.h"
#include "ui/render/scene.h"
#include "ui/render/theme.h"

#include <QPainter>
#include <QVBoxLayout>

namespace snooker {
namespace {

constexpr int timeOut = 60; // s

/// The time, within a mark for each second of a minute.
Art dialArt(int seconds)
{
    return [seconds](QPainter& painter, const QRectF& box) {
        constexpr int marks = 60;
        const int lit = seconds > 0 ? (seconds - 1) % marks + 1 : 0;
        const double radius = squareIn(box).width() / 2 - 3;
        for (int mark = 0; mark < marks; ++mark) {
            const QPointF outward = toPoint(heading(360.0 * mark / marks - 90));
            painter.setPen(
                QPen(mark < lit ? theme::gold : theme::raised.lighter(130), 3, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(box.center() + outward * (radius - (mark % 5 == 0 ? 15 : 9)),
                             box.center() + outward * radius);
        }
        theme::drawText(painter, box, Qt::AlignHCenter, Words::clock(seconds), theme::font(42, QFont::Bold),
                        theme::text);
    };
}

} // namespace

PauseDialog::PauseDialog(QWidget* parent, const Services& services, Kind kind)
    : Dialog(parent, kind == Kind::TimeOut ? tr("Time-out") : tr("Paused")), m_kind(kind),
      m_dial(new Canvas({190, 190}))
{
    const bool countsDown = kind == Kind::TimeOut;
    QLabel* note = makeLabel(countsDown ? tr("Play resumes at zero.") : tr("Time paused"), "note");
    note->setAlignment(Qt::AlignCenter);
    body()->addWidget(m_dial);
    body()->addWidget(note);
    count(countsDown ? timeOut : 0);
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this, countsDown] { count(countsDown ? -1 : 1); });
    timer->start(std::chrono::seconds(1));

    if (countsDown) {
        addTool(tr("Add 60 seconds"), [this] { count(timeOut); });
    }
    addChoice({tr("Main menu"), [mainMenu = services.actions[Action::MainMenu]] { mainMenu->trigger(); }});
    bindKey(addChoice({tr("Resume"), {}, true}), services.actions[Action::Pause]->shortcut());
}

void PauseDialog::count(int seconds)
{
    m_seconds += seconds;
    m_dial->setArt(dialArt(m_seconds), Words::clock(m_seconds));
    if (m_kind == Kind::TimeOut && m_seconds == 0) {
        accept();
    }
}

} // namespace snooker
