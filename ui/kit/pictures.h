#pragma once

#include "core/store/profile_store.h"

#include <QIcon>

#include <variant>

namespace snooker {

/// A person's picture, or the robot that stands for a computer.
using Portrait = std::variant<Picture, Level>;

Portrait portraitAmong(const People& people, const Player& player);

bool wearsCrown(Portrait portrait);

/// A round portrait that is sharp up to 64 points at scale 2.
QIcon iconOf(Portrait portrait);
/// The same at any size.
void paintPortrait(QPainter& painter, const QRectF& square, Portrait portrait);

/// An icon that keeps its colours in a selected row.
QIcon untinted(const QPixmap& pixmap);

} // namespace snooker
