#pragma once

#include "core/store/hero_board.h"

#include <QTimer>

namespace snooker {

/// The store as the interface uses it: a failure is reported and play goes on.
class Records : public QObject {
    Q_OBJECT

public:
    explicit Records(const QString& path);
    /// Backs the database up if anything was written.
    ~Records() override;

    /// Calls `read(GameStore&, HeroBoard&)`, and returns an empty result if that fails.
    template <typename Read>
    auto read(Read read)
    {
        std::invoke_result_t<Read, GameStore&, HeroBoard&> result{};
        attempt([&] { result = read(m_games, m_board); });
        return result;
    }
    /// Makes a change now, or keeps trying until it can be made.
    void write(std::function<void(GameStore&, HeroBoard&)> change);
    void save(const std::shared_ptr<SavedGame>& game);
    /// Tries the waiting changes now, and says whether all have been made.
    bool flush();

    /// After damaged(): goes on with the backup, or with an empty store.
    void recover(bool fromBackup);

signals:
    void changed();
    /// The cause is empty when the trouble has passed.
    void troubleChanged(const QString& cause);
    /// The store is out of use until recover() is called.
    void damaged(const QString& setAsideAs, const std::optional<QDateTime>& backup);

private:
    bool attempt(const std::function<void()>& work);
    void setAside();

    Database m_database;
    GameStore m_games{m_database};
    HeroBoard m_board{m_database};
    std::vector<std::function<void(GameStore&, HeroBoard&)>> m_waiting;
    QTimer m_retry;
    bool m_recovering = false;
    bool m_written = false;
};

} // namespace snooker
