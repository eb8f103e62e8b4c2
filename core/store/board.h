#pragma once

#include "core/formats/names.h"

namespace snooker {

/// A list of high scores. Its key is stored, so it never changes.
struct Board {
    QString key;

    static Board solo(TablePreset table) { return {"solo/" + nameOf(table)}; }
    static Board breaks() { return {"breaks"}; }

    friend bool operator==(const Board&, const Board&) = default;
};

} // namespace snooker
