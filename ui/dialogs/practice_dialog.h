#pragma once

#include "core/match/drill.h"
#include "ui/dialogs/card_picker.h"
#include "ui/dialogs/dialog.h"
#include "ui/services/services.h"

namespace snooker {

/// The drills that come with the game, easiest first. The first is the lesson.
const std::vector<Drill>& shippedDrills();

/// Offers the free table, the lesson and the drills.
class PracticeDialog : public Dialog {
    Q_OBJECT

public:
    PracticeDialog(QWidget* parent, const Services& services);

signals:
    void freeTableChosen();
    void drillChosen(const snooker::Drill& drill);

private:
    CardFace faceOf(const Drill& drill, std::optional<int> best) const;
    /// The first card is the free table, and the drills follow.
    void start(int card, Settings& settings);

    Cloth m_cloth;
};

} // namespace snooker
