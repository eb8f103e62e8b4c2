#pragma once

#include "ui/dialogs/canvas.h"

#include <QButtonGroup>

namespace snooker {

struct CardFace {
    QString title;
    QString caption; ///< A few words, or none.
    QString tip;
    Art art;
};

/// A grid of picture cards, which the arrow keys move between. A click leaves the keyboard where it was.
class CardPicker : public QWidget {
    Q_OBJECT

public:
    enum class Use {
        Select, ///< One card stays marked, and the arrow keys move the mark.
        Open    ///< Each is a button, which Enter presses too.
    };

    CardPicker(const QString& name, const std::vector<CardFace>& faces, int columns, Use use = Use::Select);

    QAbstractButton* card(int index) const { return m_cards.button(index); }
    void setFace(int index, const CardFace& face) const;
    /// The marked card; -1 if there is none.
    int current() const { return m_cards.checkedId(); }
    void setCurrent(int index) const;

signals:
    void picked(int index);
    /// The pointer or the focus has come to a card.
    void visited(int index);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QButtonGroup m_cards;
};

} // namespace snooker
