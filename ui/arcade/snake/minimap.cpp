#include "ui/arcade/snake/minimap.h"

#include "ui/arcade/card.h"
#include "ui/arcade/snake/diorama.h"
#include "ui/theme.h"

namespace snooker::arcade {
namespace {

constexpr int mostCells = 44; // Along a side.

QRgb colourOf(Square square, const SnakeGame& game)
{
    if (square.prize != Prize::None) {
        return square.prize == Prize::Coin ? qRgb(0xff, 0xd8, 0x4a) : qRgb(0xff, 0xa6, 0xba);
    }
    const Palette& palette = Palette::of(game.level().scenery);
    if (square.tile == Tile::Exit && game.isExitOpen()) {
        return qRgb(0xff, 0xf6, 0xd0);
    }
    return mixed(palette.night, palette.colourOf(square.tile), square.tile == Tile::Plain ? 0.4 : 0.65).rgb();
}

} // namespace

void paintMinimap(QPainter& painter, const QRectF& view, const SnakeGame& game)
{
    const Grid<Square>& field = game.field();
    const Snake& snake = game.snake();
    QImage plan(std::min(field.width(), mostCells), std::min(field.height(), mostCells),
                QImage::Format_RGB32);
    const Cell corner{std::clamp(snake.head().x - mostCells / 2, 0, field.width() - plan.width()),
                      std::clamp(snake.head().y + mostCells / 2, plan.height() - 1, field.height() - 1)};
    for (int row = 0; row < plan.height(); ++row) {
        for (int column = 0; column < plan.width(); ++column) {
            plan.setPixel(column, row, colourOf(field[corner + Cell{column, -row}], game));
        }
    }

    const double k = overlayScale(view);
    const double cell = std::round(4 * k);
    QRectF box({}, QSizeF(plan.size()) * cell);
    box.moveBottomRight(view.bottomRight() - QPointF(5 * cell, 5 * cell));
    theme::drawPanel(painter, box.adjusted(-cell, -cell, cell, cell), theme::raised, 1.5 * cell);
    painter.drawImage(box, plan);

    const auto pixelOf = [&](Vec2 place) {
        return box.topLeft() + QPointF(place.x - corner.x + 0.5, corner.y - place.y + 0.5) * cell;
    };
    for (int behind = 1; behind <= snake.span(); ++behind) {
        if (const QPointF pixel = pixelOf(snake.pointAt(behind)); box.contains(pixel)) {
            painter.fillRect(QRectF(pixel - QPointF(cell, cell) / 2, QSizeF(cell, cell)), theme::text);
        }
    }
    const Vec2 head = snake.pointAt(0);
    const Vec2 ahead = snake.heading().centre();
    painter.setBrush(Qt::white);
    painter.drawPolygon(
        QPolygonF({pixelOf(head + ahead * 1.4), pixelOf(head - ahead * 0.7 + leftOf(ahead) * 1.2),
                   pixelOf(head - ahead * 0.7 - leftOf(ahead) * 1.2)}));
}

} // namespace snooker::arcade
