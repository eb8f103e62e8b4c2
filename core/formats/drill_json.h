#pragma once

#include "core/formats/json.h"
#include "core/match/drill.h"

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
