#pragma once

#include "core/arcade/snake_game.h"
#include "core/arcade/tour.h"
#include "ui/arcade/arcade_screen.h"
#include "ui/arcade/snake/chase_camera.h"

namespace snooker::arcade {

/// The tutorial, and then the levels that come with the game.
Tour shippedTour(std::size_t first = 0);

class SnakeScreen : public ArcadeScreen {
    Q_OBJECT

public:
    SnakeScreen(const Services& services, Tour tour, std::uint64_t seed);

    const SnakeGame& game() const { return m_game; }
    Camera camera() const;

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

    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void addOverheadButton();
    void react(const SnakeGame::Event& event);
    void conclude();
    void tiltBy(double degrees);
    QString goal() const;
    QString mishap() const;

    Tour m_tour;
    std::uint64_t m_seed;
    SnakeGame m_game;
    ChaseCamera m_camera;
    int m_notesInARow = 0;
    int m_ticksSinceWin = 0;
    QPointF m_pressedAt;
    double m_draggedTo = 0; ///< Pixels down the screen.
};

} // namespace snooker::arcade
