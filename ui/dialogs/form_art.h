#pragma once

#include "core/store/hero_board.h"
#include "ui/dialogs/canvas.h"

#include <QCoreApplication>

namespace snooker {

/// Shows how one player has fared.
class FormArt {
    Q_DECLARE_TR_FUNCTIONS(FormArt)

public:
    /// A graph of the rating over the latest matches.
    static void showRatings(Canvas& canvas, const Standing& standing);
    /// Wins and losses against as many of the most frequent opponents as there is room for.
    static void showRivals(Canvas& canvas, const Standing& standing);
    /// Each level of computer, with a star on those that have been beaten.
    static void showLevels(Canvas& canvas, const Standing& standing);
};

} // namespace snooker
