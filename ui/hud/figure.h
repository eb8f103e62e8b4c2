#pragma once

#include "ui/render/theme.h"

#include <QRectF>

namespace snooker {

inline constexpr QColor broadcastBlue{0x14, 0x24, 0x40};
inline constexpr QColor alarmRed{0xd2, 0x2f, 0x2f};

/// A number with its caption, as the strips above the table and the arcade's games show it.
struct Figure {
    enum class Tone { Plain, Golden, Faint };

    static constexpr double captionHeight = 20;

    QString caption;
    QString value;
    Tone tone = Tone::Plain;

    static Tone goldenIf(bool good) { return good ? Tone::Golden : Tone::Plain; }
    static QFont captionFont() { return theme::font(11); }

    /// Large, under its caption. The painter is left with the value's font.
    void draw(QPainter& painter, const QRectF& box, Qt::Alignment alignment) const;
    /// Smaller and over its caption, for the panel between the scores.
    void drawInPanel(QPainter& painter, const QRectF& box) const;

    friend bool operator==(const Figure&, const Figure&) = default;
};

/// A plate that is lit from above. Its top is further right than its foot by the slant.
void drawPlate(QPainter& painter, const QRectF& box, const QColor& colour, double slant = 0);

/// A score on a plate, which is golden for the player whose turn it is.
void drawScorePlate(QPainter& painter, const QRectF& box, const QString& score, bool golden);

} // namespace snooker
