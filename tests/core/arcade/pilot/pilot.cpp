#include "tests/core/arcade/pilot/pilot.h"

#include <algorithm>
#include <map>
#include <set>

namespace snooker::arcade {
namespace {

using Phase = SnakeGame::Phase;

bool isWanted(const SnakeGame& game, Cell cell)
{
    const Square square = game.field()[cell];
    if (game.isExitOpen()) {
        return square.tile == Tile::Exit;
    }
    return square.prize == (game.haul().strips < game.level().goal.strips ? Prize::Note : Prize::Coin);
}

/// For each cell of floor, one more than the number of steps from it to a target.
Grid<int> stepsTo(Cell target, const Grid<Square>& field)
{
    Grid<int> steps(field.width(), field.height());
    flood(target, [&](Cell cell) {
        if (!field[cell].isFloor() || steps[cell] != 0) {
            return false;
        }
        const auto known = [&](Cell way) { return steps[cell + way]; };
        steps.edit(cell) = 1 + known(std::ranges::max(compass, {}, known));
        return true;
    });
    return steps;
}

Cell nearestWanted(const SnakeGame& game)
{
    const Grid<Square>& field = game.field();
    Grid<int> visits(field.width(), field.height());
    const std::vector<Cell> cells = flood(
        game.snake().head(), [&](Cell cell) { return field[cell].isFloor() && visits.edit(cell)++ == 0; });
    const auto found = std::ranges::find_if(cells, [&](Cell cell) { return isWanted(game, cell); });
    return found == cells.end() ? game.snake().head() : *found;
}

struct Line {
    SnakeGame game;
    std::vector<SnakeMove> moves;
};

/// Tries moves on copies of the game, always going on from the line that costs least so far.
template <typename Cost, typename Done>
std::vector<SnakeMove> search(const SnakeGame& start, Cost cost, Done done)
{
    constexpr std::size_t patience = 20'000;
    std::multimap<int, Line> open{{0, {start, {}}}};
    std::set<std::array<int, 5>> seen;
    while (!open.empty() && seen.size() < patience) {
        const Line line = std::move(open.extract(open.begin()).mapped());
        if (line.game.phase() == Phase::Won || done(line)) {
            return line.moves;
        }
        for (const Pace pace : {Pace::Normal, Pace::Slow}) {
            for (const std::optional<Turn> turn : {std::optional<Turn>(), {Turn::Left}, {Turn::Right}}) {
                Line next = line;
                play(next.game, next.moves.emplace_back(SnakeMove{turn, pace}));
                const Snake& snake = next.game.snake();
                const int quarters = static_cast<int>(next.game.seconds() * 4) % 12;
                if (next.game.lives() == start.lives() &&
                    seen.insert(
                            {snake.head().x, snake.head().y, snake.heading().x, snake.heading().y, quarters})
                        .second) {
                    open.emplace(cost(next), std::move(next));
                }
            }
        }
    }
    return {};
}

bool hasWayOn(const SnakeGame& game)
{
    constexpr std::size_t farEnough = 8;
    const auto longestFirst = [](const Line& line) { return -static_cast<int>(line.moves.size()); };
    return !search(game, longestFirst, [](const Line& line) {
                return line.moves.size() == farEnough;
            }).empty();
}

} // namespace

void play(SnakeGame& game, const SnakeMove& move)
{
    if (move.turn) {
        game.turn(*move.turn);
    }
    game.setPace(move.pace);
    const Cell from = game.snake().head();
    while (game.phase() == Phase::Gliding && game.snake().head() == from) {
        game.tick();
    }
}

std::vector<SnakeMove> planAhead(const SnakeGame& game)
{
    const Cell target = nearestWanted(game);
    const Grid<int> steps = stepsTo(target, game.field());
    return search(
        game,
        [&](const Line& line) {
            return static_cast<int>(line.moves.size()) + 2 * steps[line.game.snake().head()];
        },
        [&](const Line& line) { return line.game.snake().head() == target && hasWayOn(line.game); });
}

Vec2 nearestMeal(const SharkGame& game)
{
    const auto effort = [&](const Fish& fish) {
        const bool inView = fish.isPresent() && fish.place.x > 0 && fish.place.x < seaSize.x;
        return distance(fish.place, game.shark().mouth) + (inView ? 0 : seaSize.x);
    };
    return std::ranges::min(game.fish(), {}, effort).place;
}

} // namespace snooker::arcade
