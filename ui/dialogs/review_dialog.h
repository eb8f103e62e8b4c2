#pragma once

#include "core/opponent/review.h"
#include "core/session/background_task.h"
#include "ui/dialogs/dialog.h"
#include "ui/render/scene.h"

class QProgressBar;

namespace snooker {

/// A player's costliest strokes of the last frame, each beside the better one.
class ReviewDialog : public Dialog {
    Q_OBJECT

public:
    ReviewDialog(QWidget* parent, Match match, int player, const Look& look);

private:
    void present(const std::vector<Mistake>& mistakes);
    QWidget* page(const Mistake& mistake) const;
    QWidget* picture(const FrameState& state, const Play& play) const;
    static QString outcomeOf(const Move& move);

    Match m_match;
    Look m_look;
    QWidget* m_coach;
    QLabel* m_status;
    QProgressBar* m_progress;
    BackgroundTask m_task;
};

} // namespace snooker
