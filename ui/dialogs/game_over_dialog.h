#pragma once

#include "ui/dialogs/canvas.h"
#include "ui/dialogs/dialog.h"
#include "ui/kit/pictures.h"
#include "ui/services/services.h"

namespace snooker {

class Celebration;

/// The end of any game: its result, the honours that it has won, Play again and Main menu.
class GameOverDialog : public Dialog {
    Q_OBJECT

public:
    /// `again` says what comes next; the main menu is always offered beside it.
    GameOverDialog(QWidget* parent, const Services& services, const QString& result, const QString& detail,
                   const Choice& again);

    static Choice playAgain(std::function<void()> act) { return {tr("Play again"), std::move(act), true}; }

    /// Whose result it is, if not that of the person in the first seat.
    void setPortrait(Portrait portrait);
    void celebrate();
    /// Offers the hero board, and says how the new scores rank as soon as `read` can find them. A record is
    /// celebrated.
    void showRanks(const std::function<std::vector<Score>(Records&)>& read, bool byOnePerson = true);

protected:
    /// A break that is an honour in itself, whoever made it and whether or not it is ranked.
    struct Feat {
        QString title;
        QString player;
        int points = 0;
    };

    void setDetail(const QString& detail);
    void setScore(const QString& score, const QString& caption);
    void showFeat(const Feat& feat);
    void showRatings(const std::vector<RatingChange>& changes);

private:
    struct Honour {
        Art emblem;
        QString figure; ///< Over the caption, if there is one.
        QString caption;
        const char* figureRole = nullptr;
    };

    static Honour honourOf(const RatingChange& change);
    static Honour honourOf(const Feat& feat);
    static Honour honourOfScore(const Score& score);
    static Honour honourOfBreak(const Score& best, bool byOnePerson);
    static QWidget* plateFor(const Honour& honour);
    void showHonours();

    Services m_services;
    Celebration* m_celebration;
    QHBoxLayout* m_plates;
    std::vector<Score> m_scores; ///< Breaks come last.
    std::vector<RatingChange> m_ratings;
    std::optional<Feat> m_feat;
    bool m_byOnePerson = true;
};

} // namespace snooker
