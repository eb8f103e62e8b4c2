#pragma once

#include "core/arcade/grid.h"
#include "core/common/phrase.h"

#include <cstdint>
#include <optional>
#include <span>

namespace snooker::arcade {

/// A curtain's shots fly along its tiles: east to west, or north to south.
enum class Tile : std::uint8_t { Hole, Plain, Wall, Fast, Slow, CurtainEastWest, CurtainNorthSouth, Exit };
enum class Prize : std::uint8_t { None, Coin, Note };
enum class Scenery { Baize, Cellar, Velvet, Ice, Rooftop };

/// What is in a cell. Beyond the edge of a field there are only holes.
struct Square {
    static constexpr int alone = -1;

    Tile tile = Tile::Hole;
    Prize prize = Prize::None;
    int group = alone; ///< Which strip its banknote is in, or which curtain its tile.

    bool isFloor() const { return tile != Tile::Hole && tile != Tile::Wall; }
    bool isCurtain() const { return tile == Tile::CurtainEastWest || tile == Tile::CurtainNorthSouth; }
};

/// The things that open the exit.
struct Haul {
    int coins = 0;
    int strips = 0;

    bool covers(const Haul& goal) const { return coins >= goal.coins && strips >= goal.strips; }
};

/// Advice that shows while the snake's head is in a rectangle.
struct HintZone {
    Cell southWest;
    Cell northEast;
    Phrase text;

    bool contains(Cell cell) const
    {
        return cell.x >= southWest.x && cell.x <= northEast.x && cell.y >= southWest.y &&
               cell.y <= northEast.y;
    }
};

struct SnakeLevel {
    static constexpr int longestSide = 256; ///< Cells

    Phrase name;
    Phrase story;
    Scenery scenery = Scenery::Baize;
    Haul goal;
    int scatteredCoins = 0; ///< Added to those on the map, in new places each game.
    std::vector<HintZone> hints;

    Grid<Square> field;
    Cell start;
    Cell heading = north;
    std::vector<int> stripSizes;
    int curtainCount = 0;

    /// The floor that is joined to the start.
    std::vector<Cell> reachableCells() const;
    /// The reachable cells that are bare and have plain floor on every side.
    std::vector<Cell> placesForCoins() const;
    /// The most that can be gathered.
    Haul reachableHaul() const;
};

/// What a character of a map stands for, in either letter case; nothing for one that has no meaning.
std::optional<Square> squareFor(char symbol);
/// The way that the snake faces, if the character marks its start.
std::optional<Cell> headingFor(char symbol);

/// A level with the field and start that a map shows. Its rows are of one length, and the first is northmost.
SnakeLevel layOut(std::span<const std::string> rows);

} // namespace snooker::arcade
