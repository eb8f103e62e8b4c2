#include "ui/arcade/snake/terrain.h"

#include "ui/theme.h"

namespace snooker::arcade {
namespace {

// In cells.
constexpr double wallHeight = 0.8;
constexpr double floorThickness = 0.55;
constexpr Vec2 tileHalf{0.48, 0.48};

/// A cell's side, shaded by the way it faces. Nothing is painted if it faces away from the eye.
void paintSide(const Diorama& scene, Cell cell, Cell facing, double bottom, double top, const QColor& colour)
{
    const Vec2 middle = cell.centre() + facing.centre() / 2;
    if (dot(scene.camera().eye().xy() - middle, facing.centre()) > 0) {
        const Vec2 half = facing.turnedLeft().centre() / 2;
        const double shade = 0.82 + dot(facing.centre(), {-0.1, -0.18});
        scene.fillUpright(middle - half, middle + half, bottom, top,
                          scene.lit(mixed(Qt::black, colour, shade), cell.centre()));
    }
}

QColor curtainColour(Volley volley)
{
    constexpr std::array colours{QColor(0x70, 0x2a, 0x2c), QColor(0xff, 0xb8, 0x2e),
                                 QColor(0xff, 0x40, 0x3c)};
    return colours[static_cast<std::size_t>(volley)];
}

/// Each special tile has a shape as well as a colour.
void paintEmblem(const Diorama& scene, Cell cell, Tile tile)
{
    const Vec2 centre = cell.centre();
    const QColor pale = scene.lit(mixed(scene.palette().colourOf(tile), Qt::white, 0.6), centre);
    if (tile == Tile::Fast) {
        std::array<Vec2, 6> bolt{
            {{0.12, 0.36}, {-0.22, -0.05}, {-0.02, -0.05}, {-0.12, -0.36}, {0.22, 0.05}, {0.02, 0.05}}};
        std::ranges::for_each(bolt, [&](Vec2& corner) { corner += centre; });
        scene.fill(bolt, 0, pale);
    } else if (tile == Tile::Slow) {
        std::array<Vec2, 4> hourglass{{{-0.18, 0.26}, {0.18, 0.26}, {-0.18, -0.26}, {0.18, -0.26}}};
        std::ranges::for_each(hourglass, [&](Vec2& corner) { corner += centre; });
        scene.fill(hourglass, 0, pale);
    } else if (tile == Tile::Exit) {
        scene.fillDisc(withZ(centre, 0), 0.36,
                       scene.game().isExitOpen() ? pale : scene.lit(theme::surface, centre));
    } else {
        scene.fillPatch(withZ(centre, 0), tile == Tile::CurtainEastWest ? Vec2{0.5, 0.2} : Vec2{0.2, 0.5},
                        scene.lit(curtainColour(scene.game().volleyAt(cell)), centre));
    }
}

void paintTile(const Diorama& scene, Cell cell)
{
    const Square square = scene.game().field()[cell];
    QColor colour = square.isCurtain() ? theme::panel : scene.palette().colourOf(square.tile);
    if ((cell.x + cell.y) % 2 != 0) {
        colour = mixed(colour, Qt::black, 0.09);
    }
    scene.fillPatch(withZ(cell.centre(), 0), tileHalf, scene.lit(colour, cell.centre()));
    if (square.tile != Tile::Plain) {
        paintEmblem(scene, cell, square.tile);
    }
}

void paintWallShadows(const Diorama& scene, Cell cell)
{
    constexpr double half = 0.11;
    for (const Cell side : {south, west}) {
        if (scene.game().field()[cell + side].tile == Tile::Wall) {
            scene.fillPatch(withZ(cell.centre() + side.centre() * (0.5 - half), 0),
                            side == south ? Vec2{0.5, half} : Vec2{half, 0.5},
                            theme::withAlpha(scene.palette().night, 0.3));
        }
    }
}

} // namespace

void paintFloor(const Diorama& scene, std::span<const Cell> cells)
{
    const Grid<Square>& field = scene.game().field();
    const QColor underlay = mixed(scene.palette().floor, Qt::black, 0.3);
    // Without antialiasing, neighbours meet with no seam; the tiles laid on top have the smooth edges.
    scene.painter().setRenderHint(QPainter::Antialiasing, false);
    for (const Cell cell : cells) {
        for (const Cell side : compass) {
            if (field[cell + side].tile == Tile::Hole) {
                paintSide(scene, cell, side, -floorThickness, 0, mixed(underlay, Qt::black, 0.4));
            }
        }
        scene.fillPatch(withZ(cell.centre(), 0), {0.5, 0.5}, scene.lit(underlay, cell.centre()));
    }
    scene.painter().setRenderHint(QPainter::Antialiasing);
    for (const Cell cell : cells) {
        if (field[cell].isFloor()) {
            paintTile(scene, cell);
            paintWallShadows(scene, cell);
        }
    }
}

void paintWall(const Diorama& scene, Cell cell)
{
    const Palette& palette = scene.palette();
    for (const Cell side : compass) {
        if (scene.game().field()[cell + side].tile != Tile::Wall) {
            paintSide(scene, cell, side, 0, wallHeight, palette.wall);
        }
    }
    const Vec3 top = withZ(cell.centre(), wallHeight);
    scene.fillPatch(top, {0.5, 0.5}, scene.lit(palette.coping, top.xy()));
    scene.fillPatch(top, {0.4, 0.4}, scene.lit(mixed(palette.coping, palette.wall, 0.35), top.xy()));
}

} // namespace snooker::arcade
