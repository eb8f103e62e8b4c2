#include "ui/arcade/snake/field_painter.h"

#include "ui/arcade/snake/props.h"
#include "ui/arcade/snake/snake_painter.h"
#include "ui/arcade/snake/terrain.h"

namespace snooker::arcade {

void paintField(QPainter& painter, const QRectF& view, const Camera& camera, const SnakeGame& game)
{
    const Diorama scene(painter, camera, game);
    const std::vector<Cell> cells = scene.visibleCells();
    painter.setClipRect(view.toRect()); // For the sake of the hairlines.
    painter.fillRect(view, scene.palette().night);
    paintDepths(scene);
    for (const Cell cell : cells) {
        paintFooting(scene, cell);
        if (game.field()[cell].isFloor()) {
            paintTile(scene, cell);
        }
    }

    // From far to near, so that each thing hides what is behind it.
    SnakePainter snake(scene);
    snake.paintShadow();
    for (const Cell cell : cells) {
        snake.paintBeyond(scene.remoteness(cell.centre()));
        game.field()[cell].tile == Tile::Wall ? paintWall(scene, cell) : paintProps(scene, cell);
    }
    snake.paintBeyond(0);
}

} // namespace snooker::arcade
