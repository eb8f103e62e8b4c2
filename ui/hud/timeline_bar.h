#pragma once

#include <QImage>
#include <QSlider>

#include <vector>

namespace snooker {

/// A slider through a frame, which shows where its breaks, fouls and highlights are. A click goes straight
/// to a place.
class TimelineBar : public QSlider {
    Q_OBJECT

public:
    static constexpr int designHeight = 35;

    struct Mark {
        enum class Kind { FirstPlayersBreak, SecondPlayersBreak, Foul, Highlight };

        Kind kind = Kind::Foul;
        int from = 0; ///< In the slider's values.
        int to = 0;
        QString label; ///< Written on it; or where there is little room, only its last word.
        QString tip;
    };

    TimelineBar();

    /// The range must be set first.
    void setMarks(std::vector<Mark> marks);
    /// Dims all but the highlights.
    void setHighlightsOnly(bool only);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void sliderChange(SliderChange change) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    double scale() const { return static_cast<double>(height()) / designHeight; }
    /// In design units, as are the boxes and places below.
    QRectF track() const;
    QRectF boxOf(const Mark& mark) const;
    double placeOf(int value) const;
    QString tipAt(double place) const;
    void drawTrack();
    void drawMark(QPainter& painter, const Mark& mark) const;
    void drawLabels(QPainter& painter, const QColor& ink) const;
    void drawFlags(QPainter& painter) const;

    std::vector<Mark> m_marks;
    QImage m_track; ///< With its marks; null until it is needed.
    int m_headPixel = 0;
    bool m_highlightsOnly = false;
};

} // namespace snooker
