#include "ui/records.h"

namespace snooker {

Records::Records(const QString& path) : m_database(path)
{
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::seconds(10));
    connect(&m_retry, &QTimer::timeout, this, &Records::flush);
}

Records::~Records()
{
    blockSignals(true);
    flush();
    if (m_written) {
        attempt([this] { m_database.backUp(); });
    }
}

void Records::write(std::function<void(GameStore&, HeroBoard&)> change)
{
    m_waiting.push_back(std::move(change));
    flush();
}

void Records::save(const std::shared_ptr<SavedGame>& game)
{
    write([game](GameStore& games, HeroBoard&) { games.save(*game); });
}

void Records::recover(bool fromBackup)
{
    m_recovering = false;
    if (fromBackup) {
        attempt([this] { m_database.restoreBackup(); });
    }
    flush();
}

bool Records::attempt(const std::function<void()>& work)
{
    if (m_recovering) {
        return false;
    }
    try {
        try {
            work();
            return true;
        } catch (const StoreError& error) {
            if (error.cause() != StoreError::Cause::Damaged) {
                throw;
            }
            setAside();
        }
    } catch (const DataError& error) {
        emit troubleChanged(error.message());
    }
    return false;
}

void Records::setAside()
{
    const QString aside = m_database.setAside();
    m_recovering = true;
    emit damaged(aside, m_database.backupTime());
}

bool Records::flush()
{
    while (!m_waiting.empty()) {
        if (!attempt([this] { m_waiting.front()(m_games, m_board); })) {
            m_retry.start();
            return false;
        }
        m_waiting.erase(m_waiting.begin());
        m_written = true;
    }
    m_retry.stop();
    emit troubleChanged({});
    emit changed();
    return true;
}

} // namespace snooker
