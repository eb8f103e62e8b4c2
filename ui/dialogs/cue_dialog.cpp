#include "ui/dialogs/cue_dialog.h"

#include "ui/dialogs/card_picker.h"
#include "ui/dialogs/emblems.h"
#include "ui/dialogs/table_art.h"
#include "ui/kit/widgets.h"
#include "ui/render/theme.h"

#include <QGridLayout>

namespace snooker {
namespace {

QLayout* cueRackOf(const Profile& owner, Roster& roster, Cloth cloth)
{
    constexpr std::array colours = allOf<CueColour>();
    std::vector<CardFace> faces;
    faces.reserve(colours.size());
    for (const CueColour colour : colours) {
        faces.push_back({.title = Words::of(colour), .art = cueArt(colour, cloth, CuePart::Butt)});
    }
    auto* cards = new CardPicker(Words::name(owner.name), faces, colours.size());
    for (int index = 0; const CardFace& face : faces) {
        cards->card(index++)->setAccessibleName(Words::name(owner.name) + ": " + face.title);
    }
    auto* whole = new Canvas({560, 40});
    QObject::connect(cards, &CardPicker::picked, whole, [=, &roster](int index) {
        whole->setArt(cueArt(colours[index], cloth, CuePart::Whole));
        if (Profile person = roster.find(owner.id).value_or(owner);
            std::exchange(person.cue, colours[index]) != colours[index]) {
            roster.update(person);
        }
    });
    cards->setCurrent(static_cast<int>(owner.cue));

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(20);
    grid->setVerticalSpacing(6);
    grid->addWidget(new Canvas({92, 92}, portraitArt(owner.picture, theme::gold)), 0, 0, 3, 1);
    grid->addWidget(makeLabel(Words::person(owner.name), "accent"), 0, 1);
    grid->addWidget(cards, 1, 1);
    grid->addWidget(whole, 2, 1);
    return grid;
}

} // namespace

CueDialog::CueDialog(QWidget* parent, const Services& services, const std::vector<Profile>& owners)
    : Dialog(parent, tr("Cue"))
{
    for (const Profile& owner : owners) {
        body()->addLayout(cueRackOf(owner, services.roster, services.settings.preferences().cloth));
        body()->addSpacing(6);
    }
    addChoice(dismiss());
}

} // namespace snooker
