#include "core/store/ids.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QRandomGenerator>
#include <QtEndian>

#include <mutex>

namespace snooker {

qint64 idAt(qint64 time, qint64 salt)
{
    constexpr qint64 perMillisecond = 1 << 20;
    constexpr qint64 latest = qint64{1} << 42; // The year 2109
    return std::clamp<qint64>(time, 0, latest) * perMillisecond + (salt & (perMillisecond - 1));
}

qint64 freshId()
{
    static std::mutex mutex;
    static qint64 last = 0;
    const std::scoped_lock lock(mutex);
    last =
        std::max(last + 1, idAt(QDateTime::currentMSecsSinceEpoch(), QRandomGenerator::system()->generate()));
    return last;
}

qint64 idFrom(const QByteArray& content)
{
    const QByteArray digest = QCryptographicHash::hash(content, QCryptographicHash::Md5);
    return static_cast<qint64>(qFromBigEndian<quint64>(digest.constData()) >> 4U);
}

} // namespace snooker
