#pragma once

#include "ui/dialogs/canvas.h"
#include "ui/kit/pictures.h"

// Small pictures. Each fills the largest square in its box.

namespace snooker {

void paintCup(QPainter& painter, const QRectF& box);
void paintCrown(QPainter& painter, const QRectF& box);
void paintStar(QPainter& painter, const QRectF& box);
void paintStopwatch(QPainter& painter, const QRectF& box);
void paintWhiteFlag(QPainter& painter, const QRectF& box);
/// A triangle that points right.
void paintPlaySign(QPainter& painter, const QRectF& box, const QColor& colour);

inline constexpr int medalCount = 3;
/// Gold, silver or bronze for the ranks from 1, and a plain metal for any other.
QColor metalOf(int rank);
Art medalArt(int rank);

QColor colourOfSeat(int seat);

/// In a ring.
Art portraitArt(Portrait portrait, const QColor& ring);

/// Sharp up to 32 points at scale 2.
QIcon iconFrom(const Art& art);

} // namespace snooker
