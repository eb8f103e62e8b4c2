#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/services.h"

class QComboBox;
class QTabWidget;

namespace snooker {

class Listing;

class HeroBoardDialog : public Dialog {
    Q_OBJECT

public:
    /// A list of high scores from outside snooker, with a page of its own.
    struct ExtraPage {
        QString title;
        Board board;
    };

    HeroBoardDialog(QWidget* parent, Records& records, const std::vector<ExtraPage>& extraPages,
                    std::vector<Score> newScores);

signals:
    void replayRequested(snooker::GameId game);

private:
    void addPage(const QString& title, const QStringList& headers, int wideColumn,
                 const std::function<void(Listing&)>& fill);
    void addScorePage(const QString& title, const QString& figure, const std::function<Board()>& board,
                      bool snooker);
    void fillScores(Listing& listing, const Board& board, bool snooker);
    void fillStandings(Listing& listing);
    void fillLevels(Listing& listing);
    void fillMatches(Listing& listing, std::optional<qint64> player);
    void showCareer(const Standing& standing);
    void confirmClearing();
    void refresh();
    std::optional<GuideLevel> guide() const;
    static QStringList matchHeaders();

    Records& m_records;
    std::vector<Score> m_newScores;
    QTabWidget* m_tabs;
    QComboBox* m_table;
    QComboBox* m_guide;
    QPushButton* m_open = nullptr;
    /// One for each page. A page is read when it is shown.
    std::vector<std::function<void(Listing&)>> m_fillers;
};

} // namespace snooker
