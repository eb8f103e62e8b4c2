#include "ui/dialogs/practice_dialog.h"

#include "core/formats/drill_json.h"
#include "ui/dialogs/emblems.h"
#include "ui/dialogs/table_art.h"
#include "ui/kit/language.h"
#include "ui/kit/widgets.h"

#include <QDir>
#include <QVBoxLayout>

namespace snooker {

const std::vector<Drill>& shippedDrills()
{
    static const std::vector<Drill> drills = [] {
        std::vector<Drill> all;
        for (const QFileInfo& file : QDir(":/drills").entryInfoList(QDir::Files, QDir::Name)) {
            all.push_back(readDrillFile(file.filePath()));
        }
        return all;
    }();
    return drills;
}

PracticeDialog::PracticeDialog(QWidget* parent, const Services& services)
    : Dialog(parent, tr("Practice")), m_cloth(services.settings.preferences().cloth)
{
    constexpr int columns = 4;
    resize(880, 570);
    std::vector<CardFace> faces{{tr("Free table"), tr("Any position"),
                                 tr("Set the balls up as you like, and try any shot again."),
                                 positionArt(usualGameFor(2).rack({}, 1).balls, {}, m_cloth)}};
    for (const Drill& drill : shippedDrills()) {
        faces.push_back(faceOf(drill, std::nullopt));
    }
    auto* cards = new CardPicker(windowTitle(), faces, columns, CardPicker::Use::Open);
    QLabel* about = makeLabel(faces.front().tip, "note");
    body()->addWidget(cards, 1);
    body()->addWidget(about);
    addChoice(cancel());
    cards->card(0)->setFocus();

    connect(cards, &CardPicker::visited, about, [=](int card) { about->setText(faces[card].tip); });
    connect(cards, &CardPicker::picked, this,
            [this, &settings = services.settings](int card) { start(card, settings); });
    services.store.read(
        this,
        [person = services.roster.seated(0).id](Records& records) {
            return records.board.drillBests(person);
        },
        [this, cards](const QHash<QString, int>& bests) {
            for (int card = 1; const Drill& drill : shippedDrills()) {
                const auto best = bests.constFind(QString::fromStdString(drill.id));
                cards->setFace(card++,
                               faceOf(drill, best == bests.cend() ? std::nullopt : std::optional(*best)));
            }
        });
}

/// With a star once the goal has been reached.
CardFace PracticeDialog::faceOf(const Drill& drill, std::optional<int> best) const
{
    const Task& first = drill.tasks.front();
    const QString progress =
        best ? tr("Goal %1 · your best %2").arg(drill.goal).arg(*best) : tr("Goal %1").arg(drill.goal);
    const auto art = [table = positionArt(first.balls, first.zone, m_cloth),
                      reached = best >= drill.goal](QPainter& painter, const QRectF& box) {
        table(painter, box);
        if (reached) {
            paintStar(painter, {box.topRight() - QPointF(26, 0), QSizeF(26, 26)});
        }
    };
    return {inCurrentLanguage(drill.name), drill.kind == DrillKind::Lesson ? tr("Two minutes") : progress,
            inCurrentLanguage(drill.about), art};
}

void PracticeDialog::start(int card, Settings& settings)
{
    accept();
    if (card == 0) {
        emit freeTableChosen();
        return;
    }
    const Drill& drill = shippedDrills()[card - 1];
    if (drill.kind == DrillKind::Lesson) {
        settings.note(Occasion::LessonOffered);
    }
    emit drillChosen(drill);
}

} // namespace snooker
