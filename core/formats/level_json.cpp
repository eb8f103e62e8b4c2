#include "core/formats/level_json.h"

#include "core/arcade/snake.h"

namespace snooker {
namespace {

using namespace arcade;

struct LevelJson {
    Q_DECLARE_TR_FUNCTIONS(LevelJson)
};

constexpr FileFormat levelFile{"snooker-snake-level", 1, 1 << 20};
// With no more prizes than these, a score fits an int however the level is played.
constexpr int mostStrips = 1000;
constexpr int mostScatteredCoins = 1000;
constexpr int mostHints = 100;

QString readRow(const Field& row)
{
    QString text = row.text(static_cast<int>(levelFile.mostBytes));
    for (qsizetype column = 0; column < text.size(); ++column) {
        if (!squareFor(text[column].toLatin1())) {
            row.fail(
                LevelJson::tr("has \"%2\" in column %1, which is not a tile").arg(column).arg(text[column]));
        }
    }
    return text;
}

std::vector<std::string> readMap(const Field& map)
{
    const qsizetype height = map.value().toArray().size();
    const qsizetype width = map.value()[0].toString().size();
    if (std::max(width, height) > SnakeLevel::longestSide) {
        map.fail(LevelJson::tr("is %1×%2 cells, and the most is %3×%3")
                     .arg(width)
                     .arg(height)
                     .arg(SnakeLevel::longestSide));
    }
    std::vector<std::string> rows;
    std::ptrdiff_t starts = 0;
    for (const Field& row : map.items(SnakeLevel::longestSide)) {
        rows.push_back(readRow(row).toStdString());
        if (std::ssize(rows.back()) != width) {
            row.fail(LevelJson::tr("is %1 cells long, but the first row is %2")
                         .arg(rows.back().size())
                         .arg(width));
        }
        starts +=
            std::ranges::count_if(rows.back(), [](char symbol) { return headingFor(symbol).has_value(); });
    }
    if (starts != 1) {
        map.fail(LevelJson::tr("must have one start (^, v, < or >), but has %1").arg(starts));
    }
    return rows;
}

void checkPlayable(const SnakeLevel& level, const Field& map)
{
    for (int behind = -1; behind < Snake::startLength; ++behind) {
        if (!level.field[level.start - level.heading * behind].isFloor()) {
            map.fail(LevelJson::tr("must have floor for one cell ahead of the start and %1 behind it")
                         .arg(Snake::startLength - 1));
        }
    }
    if (std::ranges::none_of(level.reachableCells(),
                             [&](Cell cell) { return level.field[cell].tile == Tile::Exit; })) {
        map.fail(LevelJson::tr("has no exit (E) that can be reached from the start"));
    }
    if (level.stripSizes.size() > mostStrips) {
        map.fail(LevelJson::tr("has more than %1 strips of banknotes").arg(mostStrips));
    }
}

int readTarget(const Field& field, int reachable)
{
    const int target = field.integerOr(0, 0, SnakeLevel::longestSide * SnakeLevel::longestSide);
    if (target > reachable) {
        field.fail(LevelJson::tr("is %1, but only %2 can be reached").arg(target).arg(reachable));
    }
    return target;
}

HintZone readHint(const Field& hint, const Grid<Square>& field)
{
    const int column = hint["column"].integer(0, field.width() - 1);
    const int row = hint["row"].integer(0, field.height() - 1);
    const int width = hint["width"].integer(1, field.width() - column);
    const int height = hint["height"].integer(1, field.height() - row);
    const int top = field.height() - 1 - row;
    return {{column, top - height + 1}, {column + width - 1, top}, readPhrase(hint["text"])};
}

} // namespace

SnakeLevel readLevelFile(const QString& path)
{
    const Field file = levelFile.read(path);
    SnakeLevel level = layOut(readMap(file["map"]));
    checkPlayable(level, file["map"]);
    level.name = readPhrase(file["name"]);
    level.story = readPhrase(file["story"]);
    level.scenery = file["scenery"].optionalChoice<Scenery>().value_or(Scenery::Baize);
    const auto room = static_cast<int>(level.placesForCoins().size());
    level.scatteredCoins = file["scatter"].integerOr(0, 0, std::min(room, mostScatteredCoins));
    if (const Field goal = file["goal"]; goal.present()) {
        const Haul reachable = level.reachableHaul();
        level.goal = {readTarget(goal["coins"], reachable.coins),
                      readTarget(goal["strips"], reachable.strips)};
    }
    if (file["hints"].present()) {
        for (const Field& hint : file["hints"].items(mostHints)) {
            level.hints.push_back(readHint(hint, level.field));
        }
    }
    file.refuseUnknownKeys();
    return level;
}

} // namespace snooker
