#pragma once

#include <QWidget>

#include <functional>

namespace snooker {

/// Paints a picture in a box. Its units are those of a sheet at a zoom of 1.
using Art = std::function<void(QPainter&, const QRectF& box)>;

/// Paints art over the whole of a widget, at the widget's zoom.
void paintZoomed(QWidget* widget, const Art& art);

/// A widget that shows art.
class Canvas : public QWidget {
public:
    /// It takes more than its least size where a layout offers that.
    explicit Canvas(QSize leastSize, Art art = {});

    /// The description is for a screen reader.
    void setArt(Art art, const QString& description = {});

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QSize m_leastSize;
    Art m_art;
};

/// The largest square in the middle of a box.
QRectF squareIn(const QRectF& box);

} // namespace snooker
