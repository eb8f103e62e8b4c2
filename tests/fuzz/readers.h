#pragma once

#include <QJsonObject>

namespace snooker::test {

struct Reader {
    /// Good documents to start from.
    QList<QJsonObject> (*samples)();
    /// Reads a file and uses what it holds as the game would. Only DataError may be thrown, and only by the
    /// reading.
    void (*use)(const QString& path);
};

/// Throws if there is none of that name.
Reader readerCalled(const QString& name);

} // namespace snooker::test
