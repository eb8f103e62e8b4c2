#pragma once

#include "core/match/statistics.h"
#include "ui/hud/figure.h"
#include "ui/hud/hud_widget.h"

namespace snooker {

/// The broadcast strip above the table.
class ScoreStrip : public HudWidget {
    Q_OBJECT

public:
    static constexpr int designHeight = 52;

    struct Side {
        QString name;
        QString score;
        bool atTable = false;
        std::optional<Level> computer; ///< Shown in place of the name, under a caption.
    };
    struct Content {
        std::vector<Side> sides;
        Figure middle;
        std::vector<Figure> figures;
        Break currentBreak;
        std::optional<BallOn> on;
    };

    struct ShotClock {
        static constexpr int warningSeconds = 5;

        int secondsLeft = 0;
        double secondsAllowed = 0;

        friend bool operator==(const ShotClock&, const ShotClock&) = default;
    };

    /// A game as it stood after some of its moves.
    static Content contentFor(const MatchSetup& setup, std::span<const Move> moves);

    ScoreStrip();

    const Content& content() const { return m_content; }
    void setContent(Content content);
    /// Shown in place of the ball on.
    void setNominated(std::optional<Ball> ball);
    /// The shot clock goes before the names, and what is left of the frame between the scores.
    void setClocks(std::optional<ShotClock> shotClock, std::optional<double> frameSeconds);

protected:
    void draw(QPainter& painter, const QRectF& box) const override;

private:
    static Figure frameClock(double secondsLeft);
    void describe();
    void drawBreak(QPainter& painter, const QRectF& box) const;
    void drawShotClock(QPainter& painter, const QRectF& plate, const QRectF& line) const;
    void drawPlayers(QPainter& painter, const QRectF& box) const;
    static void drawName(QPainter& painter, QRectF box, const Side& side, Qt::Alignment alignment);
    void drawFigures(QPainter& painter, const QRectF& box) const;

    Content m_content;
    std::optional<Ball> m_nominated;
    std::optional<ShotClock> m_shotClock;
};

} // namespace snooker
