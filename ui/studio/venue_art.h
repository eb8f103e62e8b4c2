#pragma once

#include <QImage>

// The pictures on a venue's walls. Each repeats from side to side.

namespace snooker::studio {

/// The width and height that a picture of seats covers, and that of a wall, in metres.
inline constexpr QSizeF standSize(6.4, 3.2);
inline constexpr QSizeF wallSize(6.4, 3.2);

inline constexpr int seatsInRow = 12;

/// Rows of seats, with a share of them taken. It is out of focus.
QImage paintAudience(const QColor& seats, int rows, double attendance);

/// The game's name in each language, one in each half.
QImage paintBoards(const QColor& ground, const QColor& lettering, const QColor& trim);

/// Drapes, lit from below, with banners.
QImage paintHallWall();
/// Panelling and wallpaper, with lamps, pictures, a scoreboard and a rack of cues.
QImage paintClubWall();
/// Herringbone, a metre square. It is grey.
QImage paintParquet();

/// Blurs a picture by about a pixel.
void soften(QImage& picture);

} // namespace snooker::studio
