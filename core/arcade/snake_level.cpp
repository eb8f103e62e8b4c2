#include "core/arcade/snake_level.h"

#include <algorithm>
#include <cctype>

namespace snooker::arcade {
namespace {

/// Gives a number to a square and to all those like it that are joined to it, and counts them.
int markGroup(Grid<Square>& field, Cell first, int group)
{
    const Square model = field[first];
    const auto claim = [&](Cell cell) {
        const Square square = field[cell];
        if (square.tile != model.tile || square.prize != model.prize || square.group != Square::alone) {
            return false;
        }
        field.edit(cell).group = group;
        return true;
    };
    return static_cast<int>(flood(first, claim).size());
}

void findGroups(SnakeLevel& level)
{
    for (int y = 0; y < level.field.height(); ++y) {
        for (int x = 0; x < level.field.width(); ++x) {
            const Square square = level.field[{x, y}];
            if (square.group == Square::alone && square.prize == Prize::Note) {
                const auto strip = static_cast<int>(level.stripSizes.size());
                level.stripSizes.push_back(markGroup(level.field, {x, y}, strip));
            } else if (square.group == Square::alone && square.isCurtain()) {
                markGroup(level.field, {x, y}, level.curtainCount++);
            }
        }
    }
}

} // namespace

std::vector<Cell> SnakeLevel::reachableCells() const
{
    Grid<int> visits(field.width(), field.height());
    return flood(start, [&](Cell cell) { return field[cell].isFloor() && visits.edit(cell)++ == 0; });
}

std::vector<Cell> SnakeLevel::placesForCoins() const
{
    std::vector<Cell> places = reachableCells();
    std::erase_if(places, [this](Cell cell) {
        const auto isPlain = [&](Cell step) { return field[cell + step].tile == Tile::Plain; };
        return cell == start || field[cell].prize != Prize::None || !isPlain({}) ||
               !std::ranges::all_of(compass, isPlain);
    });
    return places;
}

Haul SnakeLevel::reachableHaul() const
{
    Haul haul{.coins = scatteredCoins};
    std::vector<int> notesLeft = stripSizes;
    for (const Cell cell : reachableCells()) {
        const Square square = field[cell];
        haul.coins += square.prize == Prize::Coin ? 1 : 0;
        haul.strips += square.prize == Prize::Note && --notesLeft[square.group] == 0 ? 1 : 0;
    }
    return haul;
}

std::optional<Square> squareFor(char symbol)
{
    switch (std::tolower(static_cast<unsigned char>(symbol))) {
    case ' ':
        return Square{Tile::Hole};
    case '.':
        return Square{Tile::Plain};
    case '#':
        return Square{Tile::Wall};
    case 'f':
        return Square{Tile::Fast};
    case 's':
        return Square{Tile::Slow};
    case '-':
        return Square{Tile::CurtainEastWest};
    case '|':
        return Square{Tile::CurtainNorthSouth};
    case 'e':
        return Square{Tile::Exit};
    case 'o':
        return Square{Tile::Plain, Prize::Coin};
    case '$':
        return Square{Tile::Plain, Prize::Note};
    default:
        return headingFor(symbol) ? std::optional(Square{Tile::Plain}) : std::nullopt;
    }
}

std::optional<Cell> headingFor(char symbol)
{
    constexpr std::string_view arrows = ">^<v"; // In the order of the compass.
    const std::size_t found = arrows.find(symbol == 'V' ? 'v' : symbol);
    return found == std::string_view::npos ? std::nullopt : std::optional(compass[found]);
}

SnakeLevel layOut(std::span<const std::string> rows)
{
    SnakeLevel level;
    level.field = {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    for (int y = 0; y < level.field.height(); ++y) {
        for (int x = 0; x < level.field.width(); ++x) {
            const char symbol = rows[level.field.height() - 1 - y][x];
            level.field.edit({x, y}) = squareFor(symbol).value_or(Square{});
            if (const std::optional<Cell> facing = headingFor(symbol)) {
                level.start = {x, y};
                level.heading = *facing;
            }
        }
    }
    findGroups(level);
    return level;
}

} // namespace snooker::arcade
