#pragma once

#include "core/store/store.h"

#include <QDialog>
#include <QLabel>

namespace snooker {

/// Tells the player what the store has to say: in a line across the window for as long as it lasts, or in a
/// dialog if it needs an answer.
class StoreNotice : public QLabel {
    Q_OBJECT

public:
    explicit StoreNotice(Store& store);

private:
    void describe();
    void report(const Recovery& recovery);
    QWidget* frontmost() const;

    Store& m_store;
    QString m_trouble;
    QString m_backupTrouble;
    bool m_rebuilding = false;
    std::vector<Incident> m_reported; ///< What is put off is not brought up again before the next start.
    QPointer<QDialog> m_dialog;
};

} // namespace snooker
