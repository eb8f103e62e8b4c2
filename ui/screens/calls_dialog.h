#pragma once

#include "core/match/match.h"
#include "ui/dialogs/dialog.h"

namespace snooker {

/// The last few calls and visits of some moves, the latest first.
class CallsDialog : public Dialog {
    Q_OBJECT

public:
    CallsDialog(QWidget* parent, const MatchSetup& setup, std::span<const Move> moves);
};

} // namespace snooker
