#pragma once

#include "ui/dialogs/canvas.h"
#include "ui/kit/pictures.h"
#include "ui/kit/refresh_clock.h"

class QLabel;

namespace snooker {

/// A headline and a picture in a spotlight, over which confetti can fall.
class Celebration : public QWidget {
    Q_OBJECT

public:
    Celebration(const QString& headline, const QString& detail, bool reducedMotion);

    void setPicture(Art picture);
    void setPortrait(Portrait portrait);
    /// In large figures, beside the headline.
    void setScore(const QString& score, const QString& caption);
    void setDetail(const QString& detail);
    /// Crowns a bare head, and throws confetti for a few seconds unless motion is reduced. It does so once.
    void cheer();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintStage(QPainter& painter, const QRectF& box) const;

    Art m_picture;
    bool m_bareHeaded = false;
    Canvas* m_place; ///< Keeps room for the picture, which is painted under the confetti.
    QLabel* m_headline;
    QLabel* m_detail;
    QLabel* m_score;
    QLabel* m_scoreCaption;
    RefreshClock m_clock{this};
    bool m_reducedMotion;
    std::optional<double> m_cheered; ///< Seconds since.
};

} // namespace snooker
