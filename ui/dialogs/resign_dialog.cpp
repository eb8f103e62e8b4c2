#include "ui/dialogs/resign_dialog.h"

#include "ui/dialogs/card_picker.h"
#include "ui/dialogs/emblems.h"
#include "ui/kit/widgets.h"
#include "ui/render/theme.h"

#include <QVBoxLayout>

namespace snooker {
namespace {

Art pointsArt(int points, int seat)
{
    return [=](QPainter& painter, const QRectF& box) {
        theme::drawText(painter, box, Qt::AlignHCenter, QString::number(points), theme::font(30, QFont::Bold),
                        colourOfSeat(seat));
    };
}

} // namespace

ResignDialog::ResignDialog(QWidget* parent, const Match& match) : Dialog(parent, tr("Resign"))
{
    const MatchSetup& setup = match.setup();
    const QString question = setup.seatsOfPeople().size() == 1
                                 ? tr("The computer wins if you resign.")
                                 : tr("Which player resigns? The other one wins.");
    auto* row = new QHBoxLayout;
    row->setSpacing(18);
    row->addWidget(new Canvas({56, 56}, paintWhiteFlag));
    row->addWidget(makeLabel(setup.isForOne() ? tr("A solo run that is given up is not ranked.") : question),
                   1);
    body()->addLayout(row);

    std::vector<CardFace> faces;
    faces.reserve(setup.playerCount());
    for (int seat = 0; seat < setup.playerCount(); ++seat) {
        faces.push_back(
            {.title = Words::player(setup, seat), .art = pointsArt(match.state().scores[seat], seat)});
    }
    auto* players = new CardPicker(question, faces, setup.playerCount());
    body()->addWidget(players);
    const std::vector<int> people = setup.seatsOfPeople();
    players->setHidden(people.size() == 1); // Nobody may resign for their computer opponent.
    players->setCurrent(people.size() == 1 ? people.front() : match.state().striker);

    addChoice({tr("Play on"), {}, true});
    if (setup.bestOf > 1 && match.stage() != Match::Stage::FrameOver) {
        addChoice({tr("Resign the frame"), [this, players] { emit resignedFrame(players->current()); }});
    }
    addChoice({setup.bestOf > 1 ? tr("Resign the match") : tr("Resign"),
               [this, players] { emit resignedMatch(players->current()); }});
}

} // namespace snooker
