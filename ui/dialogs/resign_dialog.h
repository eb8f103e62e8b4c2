#pragma once

#include "core/match/match.h"
#include "ui/dialogs/dialog.h"

namespace snooker {

/// Asks who resigns, and whether the frame or the match.
class ResignDialog : public Dialog {
    Q_OBJECT

public:
    ResignDialog(QWidget* parent, const Match& match);

signals:
    void resignedFrame(int player);
    void resignedMatch(int player);
};

} // namespace snooker
