#pragma once

#include "ui/dialogs/game_over_dialog.h"

namespace snooker {

/// How the frame that has just ended went, and the match if that has ended too.
class FrameResultDialog : public GameOverDialog {
    Q_OBJECT

public:
    /// The game must outlive the dialog.
    FrameResultDialog(QWidget* parent, const Services& services, const SavedMatch& game, const Choice& next);

    /// What the result is about: the frame that has ended, or all of a match that has.
    static std::span<const Move> movesInQuestion(const Match& match);

private:
    void showScore(const Match& match);
    void honourBestBreak(const Match& match);
    void honourWinner(const Match& match, const Roster& roster);
    void followStore(Store& store, const SavedMatch& game);
    void offerReview(const Match& match, const Settings& settings);

    /// With the figure of whoever has just won first, as the headline has it.
    static QString scoreOfWinner(const Match& match, std::array<int, 2> scores);
    static bool isWonOnFrames(const Match& match) { return match.setup().bestOf > 1 && match.isOver(); }
    static QString headline(const Match& match);
    /// The store knows more than the match if another copy of the program has had a hand in it.
    static QString detail(const Match& match, const std::optional<MatchSummary>& stored = {});
    static QString ranking(const Match& match, const std::optional<MatchSummary>& stored);
    /// Each player's figures beside a chart of the score.
    static QWidget* figures(const Match& match);
    static QWidget* page(const MatchSetup& setup, std::span<const Frame> frames);
};

} // namespace snooker
