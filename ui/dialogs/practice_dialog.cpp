#include "ui/dialogs/practice_dialog.h"

#include "core/formats/drill_json.h"
#include "ui/dialogs/listing.h"
#include "ui/language.h"
#include "ui/widgets.h"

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

PracticeDialog::PracticeDialog(QWidget* parent, const Services& services) : Dialog(parent, tr("Practice"))
{
    resize(880, 590);
    const QString name = services.settings.name(0);
    const QHash<QString, int> bests =
        services.records.read([&](GameStore&, HeroBoard& heroes) { return heroes.drillBests(name); });
    auto* listing =
        new Listing(windowTitle(), {tr("Drill"), tr("What to do"), tr("Goal"), tr("Your best")}, 1);
    listing->addRow({tr("Free table"), tr("Set the balls up as you like, and try any shot again.")}, [this] {
        accept();
        emit freeTableChosen();
    });
    for (const Drill& drill : shippedDrills()) {
        QStringList cells{inCurrentLanguage(drill.name), inCurrentLanguage(drill.about)};
        if (drill.kind != DrillKind::Lesson) {
            const auto best = bests.constFind(QString::fromStdString(drill.id));
            cells << QString::number(drill.goal)
                  << (best == bests.cend() ? "–"
                                           : QString::number(*best) + (*best >= drill.goal ? " ★" : ""));
        }
        listing->addRow(cells, [this, &drill] {
            accept();
            emit drillChosen(drill);
        });
    }
    listing->setCurrentCell(0, 0);
    body()->addWidget(listing);
    addChoice(cancel());
    addChoice({tr("Start"), [listing] { listing->openCurrent(); }, true});
    listing->setFocus();
}

} // namespace snooker
