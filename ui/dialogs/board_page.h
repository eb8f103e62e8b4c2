#pragma once

#include "core/store/store.h"
#include "ui/kit/choice.h"

#include <QWidget>

class QPushButton;

namespace snooker {

class Canvas;
class Listing;
struct Place;

/// One page of the hero board, which keeps up with the store. While it has nothing to list, it invites play.
class BoardPage : public QWidget {
    Q_OBJECT

public:
    /// What a page draws on, and what it can ask for.
    struct Context {
        Store& store;
        QString title;
        std::optional<GuideLevel> guide; ///< Only results with this one are shown.
        Discipline discipline;
        Choice play;
        std::function<void(MatchId)> replay;
        std::function<void(const Standing&)> openCareer;
    };

    /// The new scores are highlighted. Only scores from a table have a guide.
    static BoardPage* ofScores(const Context& context, const Board& board, const QString& figure,
                               const std::vector<Score>& newScores, bool hasGuide);
    static BoardPage* ofRatings(const Context& context);
    static BoardPage* ofLevels(const Context& context);
    static BoardPage* ofMatches(const Context& context);

    Listing& listing() const { return *m_listing; }
    /// Puts its controls after another in the order of the Tab key.
    void follow(QWidget* control) const;

signals:
    /// With the button that invites play, if there was nothing to list; otherwise null.
    void filled(QPushButton* play);

private:
    BoardPage(Context context, Listing* listing);

    QWidget* makeInvitation();
    Canvas* addCanvas(QSize leastSize, int row, int column);
    /// The first rows get the same medals, so call it before they are added.
    void fillPodium(Canvas* podium, std::vector<Place> places);
    /// Keeps a canvas showing the player whose row is the current one.
    void followChosen(Canvas* canvas, void (*fill)(Canvas&, const Standing&));
    /// Fills the listing with what `read` finds, now and after every change.
    template <typename Read, typename Fill>
    void watch(const Read& read, const Fill& fill);
    template <typename Fill>
    void watchStandings(const Fill& fill);
    void addRanked(int rank, const Hero& hero, const QStringList& cells, std::function<void()> open,
                   bool highlighted = false);

    Context m_context;
    Listing* m_listing;
    QWidget* m_contents;
    QPushButton* m_play;
    QWidget* m_invitation;
    int m_medallists = 0;
    std::vector<Standing> m_standings; ///< One for each row, on the pages that list players.
};

} // namespace snooker
