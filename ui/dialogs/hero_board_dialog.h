#pragma once

#include "ui/dialogs/board_page.h"
#include "ui/dialogs/dialog.h"
#include "ui/services/services.h"

class QComboBox;
class QTabBar;

namespace snooker {

/// The hall of fame: its tabs and filters, and the page that they choose.
class HeroBoardDialog : public Dialog {
    Q_OBJECT

public:
    /// A list of high scores from outside snooker, with a page of its own.
    struct ExtraPage {
        QString title;
        Board board;
        Choice play;
    };

    /// It opens at the page and filters that show `first`, or else the latest result.
    HeroBoardDialog(QWidget* parent, Store& store, std::vector<ExtraPage> extraPages,
                    std::vector<Score> newScores, const std::optional<Board>& first);

signals:
    void replayRequested(snooker::MatchId game);
    void playRequested(snooker::Lineup lineup);

private:
    void addTabs();
    void addFilters();
    void addHousekeeping();
    void openAt(const Board& board);
    void showPage();
    BoardPage* makePage();
    Choice invitation();
    void confirmClearing();

    std::optional<GuideLevel> guide() const;
    const Discipline& discipline() const;

    Store& m_store;
    std::vector<ExtraPage> m_extraPages;
    std::vector<Score> m_newScores;
    QTabBar* m_tabs;
    QComboBox* m_discipline;
    QComboBox* m_table;
    QComboBox* m_guide;
    QPushButton* m_open = nullptr;
    QPushButton* m_close = nullptr;
    QPushButton* m_clear = nullptr;
    BoardPage* m_page = nullptr; ///< Null until it is known which to show.
};

} // namespace snooker
