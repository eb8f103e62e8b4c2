#pragma once

#include "core/match/match.h"

#include <QCoreApplication>

class QWidget;

namespace snooker {

/// How the frame that has just ended went, and the match if that has ended too.
class FrameSummary {
    Q_DECLARE_TR_FUNCTIONS(FrameSummary)

public:
    static QString headline(const Match& match);
    static QString detail(const Match& match);
    /// Each player's figures beside a chart of the score.
    static QWidget* figures(const Match& match);

private:
    static QWidget* page(const MatchSetup& setup, std::span<const Frame> frames);
};

} // namespace snooker
