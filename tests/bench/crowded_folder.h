#pragma once

#include <QString>

namespace snooker::test {

/// A data folder whose database holds 100,000 results of 200 players. It is made at first use.
QString crowdedFolder();

inline constexpr int manyFrames = 1000;

/// Writes a database of version 1, as Snooker Battle 1.0.0 did, with that many whole frames.
void writeManyOldFrames(const QString& folder);
/// Fills a folder with the same frames in today's format, with a backup.
void writeManyFrames(const QString& folder);

} // namespace snooker::test
