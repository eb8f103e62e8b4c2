#pragma once

#include "ui/dialogs/game_over_dialog.h"

namespace snooker {

/// How the frame that has just ended went, and the match if that has ended too.
class FrameResultDialog : public GameOverDialog {
    Q_OBJECT

public:
    /// The game must outlive the dialog.
    FrameResultDialog(QWidget* parent, const Services& services, const SavedGame& game, const Choice& next);

private:
    void offerReview(const Match& match, const Settings& settings);

    static QString headline(const Match& match);
    static QString detail(const Match& match);
    /// Each player's figures beside a chart of the score.
    static QWidget* figures(const Match& match);
    static QWidget* page(const MatchSetup& setup, std::span<const Frame> frames);
};

} // namespace snooker
