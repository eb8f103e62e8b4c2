#pragma once

#include "core/opponent/review.h"
#include "ui/dialogs/dialog.h"
#include "ui/table/scene.h"
#include "ui/thinker.h"

class QProgressBar;

namespace snooker {

/// A player's costliest strokes of the last frame, each beside the better one.
class ReviewDialog : public Dialog {
    Q_OBJECT

public:
    ReviewDialog(QWidget* parent, Match match, int player, const Look& look);

private:
    void present(const std::vector<Lesson>& lessons);
    QWidget* page(const Lesson& lesson) const;
    QWidget* picture(const FrameState& state, const Play& play) const;
    static QString outcomeOf(const Move& move);

    Match m_match;
    Look m_look;
    QLabel* m_status;
    QProgressBar* m_progress;
    Thinker m_thinker;
};

} // namespace snooker
