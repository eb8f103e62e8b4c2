#pragma once

#include "ui/arcade/arcade_screen.h"
#include "ui/arcade/shark/sea_painter.h"

namespace snooker::arcade {

class SharkScreen : public ArcadeScreen {
    Q_OBJECT

public:
    SharkScreen(const Services& services, std::uint64_t seed);

    const SharkGame& game() const { return m_game; }
    /// Where a place in the sea is on this screen.
    QPointF pixelOf(Vec2 place) const;

protected:
    void tick() override;
    bool animate(double seconds) override;
    void paintView(QPainter& painter, const QRectF& view) override;
    ArcadeStrip::Content stripContent() const override;
    Card card() const override;
    QString advice() const override;
    void steer(std::optional<Vec2> pressed) override;
    void playAgain() override;
    void resume() override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// As large as fits in the view, and in its coordinates.
    QRect seaBox() const;
    void react(const SharkGame::Event& event);

    SharkGame m_game;
    SharkPose m_pose;
    SeaPainter m_painter;
    int m_best = 0;
    bool m_steeredByPointer = false;
    bool m_awaitsPointer = false; ///< After a pause, the pointer steers only once it has come to the shark.
};

} // namespace snooker::arcade
