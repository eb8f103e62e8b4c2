#pragma once

#include "core/store/store.h"
#include "ui/dialogs/dialog.h"

namespace snooker {

/// Says what has happened to the saved games, and offers what the backups hold. Esc answers nothing, so all
/// of it is brought up again at the next start.
class RecoveryDialog : public Dialog {
    Q_OBJECT

public:
    RecoveryDialog(QWidget* parent, Store& store, const Recovery& recovery);

private:
    static QString titleFor(const Recovery& recovery);
    static QStringList account(const Recovery& recovery);
    static QString nameOfGame(const Incident& lost);
    static QString describe(const Offer& offer);
};

} // namespace snooker
