#pragma once

#include "core/match/drill.h"
#include "core/records/json.h"

// Drills and practice positions as files; see docs/formats.md. Every reader throws DataError.

namespace snooker {

Drill readDrillFile(const QString& path);

struct SavedPosition {
    TablePreset table = TablePreset::Club;
    Position balls;
};

void writePositionFile(const QString& path, const SavedPosition& position);
SavedPosition readPositionFile(const QString& path);

} // namespace snooker
