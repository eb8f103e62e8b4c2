#pragma once

#include "ui/screens/hint.h"
#include "ui/screens/training_screen.h"
#include "ui/table/arranger.h"

namespace snooker {

/// The free table.
class PracticeScreen : public TrainingScreen {
    Q_OBJECT

public:
    explicit PracticeScreen(const Services& services);

    /// Lets the player choose the free table or a drill, and goes there.
    static void offerPractice(QWidget* parent, const Services& services);

    const FreeTable& table() const { return m_table; }
    std::function<void()> handlerFor(Action action) override;

protected:
    void describe() override;

private:
    /// Shows the table after a change that was not a shot.
    void edited();
    void showTable();
    void shoot(const Play& play, bool drawnBack);
    void retry();
    void setArranging(bool arranging);

    FreeTable m_table;
    Arranger m_arranger{&panel().view(), m_table};
    Hint m_hint{panel()};
    std::vector<Move> m_visit; ///< The strokes since the table was last changed by hand.
    QPushButton* m_arrange;
    QPushButton* m_retry;
    std::vector<QWidget*> m_palette;
};

} // namespace snooker
