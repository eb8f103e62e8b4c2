#pragma once

#include "core/store/store.h"

#include <QDialog>
#include <QLabel>

namespace snooker {

/// Tells the player what the store has to say: in a corner of the window for as long as it lasts, or in a
/// dialog if it needs an answer. It floats, because resizing the table would hold up a frame.
class StoreNotice : public QLabel {
    Q_OBJECT

public:
    StoreNotice(QWidget* window, Store& store);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void describe();
    void place();
    void report(const Recovery& recovery);

    Store& m_store;
    QString m_trouble;
    QString m_backupTrouble;
    bool m_rebuilding = false;
    std::vector<Incident> m_reported; ///< What is put off is not brought up again before the next start.
    QPointer<QDialog> m_dialog;
};

} // namespace snooker
