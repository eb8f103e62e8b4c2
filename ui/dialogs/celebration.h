#pragma once

#include "ui/dialogs/canvas.h"
#include "ui/kit/refresh_clock.h"

class QLabel;

namespace snooker {

/// A headline and a picture in a spotlight, over which confetti can fall.
class Celebration : public QWidget {
    Q_OBJECT

public:
    Celebration(const QString& headline, const QString& detail, bool reducedMotion);

    void setPicture(Art picture);
    void setDetail(const QString& detail);
    /// Crowns the picture, and throws confetti for a few seconds unless motion is reduced. It does so once.
    void cheer();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintStage(QPainter& painter, const QRectF& box) const;

    Art m_picture;
    Canvas* m_place; ///< Keeps room for the picture, which is painted under the confetti.
    QLabel* m_headline;
    QLabel* m_detail;
    RefreshClock m_clock{this};
    bool m_reducedMotion;
    std::optional<double> m_cheered; ///< Seconds since.
};

} // namespace snooker
