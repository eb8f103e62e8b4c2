#pragma once

#include "ui/dialogs/card_picker.h"
#include "ui/dialogs/dialog.h"
#include "ui/services/services.h"

class QStackedWidget;

namespace snooker {

class MatchOptions;
class NameBox;

/// Offers the games and the opponents as cards, and starts with a click on a length. Every choice begins as
/// it was last time.
class NewGameDialog : public Dialog {
    Q_OBJECT

public:
    NewGameDialog(QWidget* parent, const Services& services, Lineup lineup);

    static QString titleOf(Lineup lineup);

signals:
    void chosen(const snooker::MatchSetup& setup);
    void boardRequested(const snooker::Board& board);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeCards();
    QLayout* makePerson(int seat);
    QWidget* makeGames();
    QWidget* makeTables();
    QWidget* makeComputers(int seat);
    void addSection(QVBoxLayout* column, QWidget* contents) const;
    void addMore();
    void addStartButtons();
    void mentionUnfinished();

    /// Of the match that one of the buttons starts.
    int lengthAt(std::size_t button) const;
    void showLengths();
    void showBestRuns();
    QString note() const;
    void refresh();
    void start(int bestOf);

    static QString noteOn(TablePreset table);
    static QString traitOf(Level level);

    Services m_services;
    Lineup m_lineup;
    MatchSetup m_setup;
    std::array<NameBox*, 2> m_names{}; ///< Null for a computer.
    QStackedWidget* m_pages;
    MatchOptions* m_options = nullptr; ///< Null in a game for one.
    Canvas* m_bestRuns = nullptr;      ///< Null in a game for two.
    QLabel* m_note;
    std::vector<QPushButton*> m_starts;
};

} // namespace snooker
