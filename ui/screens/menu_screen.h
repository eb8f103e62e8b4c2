#pragma once

#include "ui/kit/refresh_clock.h"
#include "ui/screens/menu_picture.h"
#include "ui/services/screen.h"

class QDialog;
class QPushButton;

namespace snooker {

/// The main menu, over the opening picture.
class MenuScreen : public Screen {
    Q_OBJECT

public:
    struct Entry {
        std::function<QString()> label;
        std::function<void()> act;
    };

    /// The games are listed between Continue and the entries that every menu has.
    MenuScreen(const Services& services, const std::vector<Entry>& games);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QPushButton* makeButton(const Entry& entry);
    void offerLesson();
    void showPlayer();
    void placePlayer();
    void showContinue(std::vector<MatchSummary> unfinished);
    void continueGame();
    void resume(MatchId game);
    double scale() const;
    QRect titleBox() const;

    QDialog* m_panel;
    QPushButton* m_continue = nullptr;
    QPushButton* m_player = nullptr;
    std::vector<MatchSummary> m_unfinished;
    QList<QPushButton*> m_large;
    QList<QPushButton*> m_small;
    QWidget* m_lessonOffer = nullptr;
    MenuPicture m_picture;
    RefreshClock m_clock{this};
    double m_titleProgress = 0;
};

} // namespace snooker
