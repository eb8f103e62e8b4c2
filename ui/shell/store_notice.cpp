#include "ui/shell/store_notice.h"

#include "ui/dialogs/recovery_dialog.h"
#include "ui/kit/language.h"

#include <QStyle>

namespace snooker {

StoreNotice::StoreNotice(QWidget* window, Store& store) : QLabel(window), m_store(store)
{
    window->installEventFilter(this);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setProperty("role", "notice");
    translated(this, [this] { describe(); });

    const auto follow = [this](auto& state) {
        return [this, &state](const std::remove_reference_t<decltype(state)>& now) {
            state = now;
            describe();
        };
    };
    connect(&store, &Store::troubleChanged, this, follow(m_trouble));
    connect(&store, &Store::backupTroubleChanged, this, follow(m_backupTrouble));
    connect(&store, &Store::rebuildingChanged, this, follow(m_rebuilding));
    connect(&store, &Store::inspected, this, &StoreNotice::report);
    connect(&store, &Store::refused, this, [this](const QString& cause) {
        Dialog::tell(this->window(), tr("The game could not be opened"), cause);
    });
}

void StoreNotice::describe()
{
    if (!m_trouble.isEmpty()) {
        setText(
            tr("Saved games cannot be read or written just now: %1. Play goes on, and is saved as soon as "
               "it can be.")
                .arg(m_trouble));
    } else if (m_rebuilding) {
        setText(tr("Your saved games and their backups are being read. You can play meanwhile."));
    } else if (!m_backupTrouble.isEmpty()) {
        setText(tr("Your games are saved, but cannot be backed up just now: %1.").arg(m_backupTrouble));
    } else {
        clear();
    }
    setProperty("calm", m_trouble.isEmpty() && m_rebuilding);
    style()->polish(this);
    setHidden(text().isEmpty());
    place();
}

void StoreNotice::place()
{
    constexpr int menus = 340; // px of the menu bar that stay clear
    constexpr int padding = 40;
    const int across = std::min(window()->width() - menus, fontMetrics().horizontalAdvance(text()) + padding);
    setGeometry(window()->width() - across, 0, across, heightForWidth(across));
    raise();
}

bool StoreNotice::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

void StoreNotice::report(const Recovery& recovery)
{
    const auto isNew = [this](const Incident& incident) {
        return std::ranges::count(m_reported, incident) == 0;
    };
    if (std::ranges::none_of(recovery.untold, isNew)) {
        return;
    }
    m_reported = recovery.untold;
    if (m_dialog) {
        m_dialog->reject();
    }
    m_dialog = new RecoveryDialog(window(), m_store, recovery);
    m_dialog->open();
}

} // namespace snooker
