#pragma once

#include "ui/hud/score_strip.h"

namespace snooker::arcade {

/// The strip above a game, laid out like the one above the table.
class ArcadeStrip : public HudWidget {
    Q_OBJECT

public:
    /// A few lives are shown as hearts, and many as a bar.
    struct Life {
        QString caption;
        int left = 0;
        int full = 1;

        friend bool operator==(const Life&, const Life&) = default;
    };
    struct Content {
        Life life;
        QString title;
        int score = 0;
        Figure middle;
        std::vector<Figure> figures;

        friend bool operator==(const Content&, const Content&) = default;
    };

    ArcadeStrip();

    /// It repaints only if something has changed.
    void setContent(const Content& content);

protected:
    void draw(QPainter& painter, const QRectF& box) const override;

private:
    void drawLife(QPainter& painter, const QRectF& box) const;
    void drawScore(QPainter& painter, const QRectF& box) const;

    Content m_content;
};

} // namespace snooker::arcade
