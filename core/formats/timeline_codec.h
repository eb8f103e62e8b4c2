#pragma once

#include "core/physics/timeline.h"

#include <QByteArray>

// Motion is most of a saved match, so it is packed as floats, which replay to a few microns.

namespace snooker {

QByteArray packTimeline(const Timeline& timeline);

/// Nothing unless the bytes are a timeline that can be played back safely.
std::optional<Timeline> unpackTimeline(QByteArrayView bytes);

} // namespace snooker
