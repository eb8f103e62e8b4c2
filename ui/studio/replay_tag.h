#pragma once

class QPainter;
class QRectF;

namespace snooker {

/// Says in the corner of a picture that it is a slow replay.
void paintReplayTag(QPainter& painter, const QRectF& picture);

} // namespace snooker
