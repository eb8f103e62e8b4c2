#include "core/arcade/snake_game.h"

#include "core/common/dice.h"

#include <algorithm>

namespace snooker::arcade {
namespace {

// In ticks.
constexpr int curtainPeriod = 3 * ticksPerSecond;
constexpr int volleyLength = ticksPerSecond;
constexpr int warningLength = ticksPerSecond * 6 / 10;
constexpr int stunLength = ticksPerSecond;
constexpr int shieldLength = 2 * ticksPerSecond;

} // namespace

SnakeGame::SnakeGame(std::shared_ptr<const SnakeLevel> level, std::uint64_t seed, Purse purse)
    : m_level(std::move(level)), m_field(m_level->field), m_notesLeft(m_level->stripSizes),
      m_curtainDelays(m_level->curtainCount), m_snake(m_level->start, m_level->heading), m_purse(purse)
{
    Dice dice(seed);
    std::ranges::generate(m_curtainDelays, [&] { return static_cast<int>(dice.below(curtainPeriod)); });
    std::vector<Cell> places = m_level->placesForCoins();
    for (int coin = 0; coin < m_level->scatteredCoins && !places.empty(); ++coin) {
        std::swap(places[dice.below(places.size())], places.back());
        m_field.edit(places.back()).prize = Prize::Coin;
        places.pop_back();
    }
}

void SnakeGame::turn(Turn side)
{
    if (m_phase == Phase::Gliding) {
        m_snake.turn(side);
    }
}

Pace SnakeGame::pace() const
{
    switch (m_field[m_snake.head()].tile) {
    case Tile::Fast:
        return Pace::Fast;
    case Tile::Slow:
        return Pace::Slow;
    default:
        return m_pace;
    }
}

Volley SnakeGame::volleyAt(Cell cell) const
{
    if (!m_field[cell].isCurtain()) {
        return Volley::Quiet;
    }
    const int moment = (m_ticks + m_curtainDelays[m_field[cell].group]) % curtainPeriod;
    if (moment < volleyLength) {
        return Volley::Firing;
    }
    return moment < curtainPeriod - warningLength ? Volley::Quiet : Volley::Warning;
}

const Phrase* SnakeGame::hint() const
{
    const auto zone = std::ranges::find_if(
        m_level->hints, [this](const HintZone& each) { return each.contains(m_snake.head()); });
    return zone == m_level->hints.end() ? nullptr : &zone->text;
}

void SnakeGame::tick()
{
    if (m_phase == Phase::Won || m_phase == Phase::Lost) {
        return;
    }
    ++m_ticks;
    if (m_phase == Phase::Gliding) {
        glide();
    } else if (m_ticks == m_stunnedUntil) {
        recover();
    }
}

void SnakeGame::glide()
{
    const int steps = static_cast<int>(pace()) * Snake::stepsPerCell / ticksPerSecond;
    for (int step = 0; step < steps && m_phase == Phase::Gliding; ++step) {
        if (m_snake.step()) {
            enter(m_snake.head());
        }
    }
    if (m_phase == Phase::Gliding && m_ticks > m_shieldedUntil &&
        volleyAt(m_snake.head()) == Volley::Firing) {
        crash(Hazard::Shot);
    }
}

void SnakeGame::enter(Cell cell)
{
    if (const std::optional<Hazard> obstacle = obstacleAt(cell)) {
        crash(*obstacle);
    } else if (m_field[cell].prize != Prize::None) {
        collect(cell);
    } else if (m_field[cell].tile == Tile::Exit && isExitOpen()) {
        m_phase = Phase::Won;
        m_events.push_back({Event::Kind::Won, cell});
    }
}

void SnakeGame::collect(Cell cell)
{
    const bool wasOpen = isExitOpen();
    if (std::exchange(m_field.edit(cell).prize, Prize::None) == Prize::Coin) {
        score(Event::Kind::Coin, cell, coinPoints);
        ++m_haul.coins;
        m_snake.grow();
    } else {
        score(Event::Kind::Note, cell, notePoints);
        if (--m_notesLeft[m_field[cell].group] == 0) {
            ++m_haul.strips;
            ++m_purse.multiplier;
            m_snake.grow();
            m_events.push_back({Event::Kind::Strip, cell});
        }
    }
    if (isExitOpen() && !wasOpen) {
        m_events.push_back({Event::Kind::ExitOpened, cell});
    }
}

void SnakeGame::score(Event::Kind kind, Cell cell, int points)
{
    m_events.push_back({kind, cell, points * m_purse.multiplier});
    m_purse.score += m_events.back().points;
}

std::optional<Hazard> SnakeGame::obstacleAt(Cell cell) const
{
    if (!m_field[cell].isFloor()) {
        return m_field[cell].tile == Tile::Wall ? Hazard::Wall : Hazard::Hole;
    }
    return m_snake.covers(cell) ? std::optional(Hazard::OwnBody) : std::nullopt;
}

void SnakeGame::crash(Hazard hazard)
{
    --m_lives;
    m_purse.multiplier = 1;
    m_hazard = hazard;
    m_phase = Phase::Stunned;
    m_stunnedUntil = m_ticks + stunLength;
    m_events.push_back({Event::Kind::Crash, m_snake.head()});
}

void SnakeGame::recover()
{
    if (m_lives == 0) {
        m_phase = Phase::Lost;
        return;
    }
    m_snake.backUp();
    if (roomToward(safestHeading()) == 0) {
        m_snake.reverse();
    }
    m_snake.face(safestHeading());
    m_phase = Phase::Gliding;
    m_shieldedUntil = m_ticks + shieldLength;
    m_events.push_back({Event::Kind::Recovered, m_snake.head()});
}

/// In cells. Curtains do not count, since the snake sets off again with a shield.
int SnakeGame::roomToward(Cell heading) const
{
    int room = 0;
    while (!obstacleAt(m_snake.head() + heading * (room + 1))) {
        ++room;
    }
    return room;
}

Cell SnakeGame::safestHeading() const
{
    const Cell ahead = m_snake.heading();
    return std::ranges::max({ahead, ahead.turnedLeft(), ahead.turnedRight()}, {},
                            [this](Cell heading) { return roomToward(heading); });
}

} // namespace snooker::arcade
