#pragma once

#include "core/store/store.h"
#include "ui/dialogs/dialog.h"

namespace snooker {

/// One person's figures, form and latest matches in a discipline.
class CareerDialog : public Dialog {
    Q_OBJECT

public:
    CareerDialog(QWidget* parent, Store& store, const Standing& standing, const Discipline& discipline,
                 const std::function<void(MatchId)>& replay);

private:
    static QLayout* figuresOf(const Standing& standing, const Statistics& career);
};

} // namespace snooker
