#pragma once

#include "core/arcade/snake.h"
#include "core/arcade/snake_level.h"
#include "core/arcade/tick.h"

#include <memory>
#include <utility>

namespace snooker::arcade {

/// Each is its speed in cells a second.
enum class Pace { Slow = 2, Normal = 4, Fast = 8 };
/// What a curtain is doing. A warning is still safe.
enum class Volley { Quiet, Warning, Firing };
enum class Hazard { Wall, Hole, OwnBody, Shot };

/// What a player carries from one level to the next.
struct Purse {
    int score = 0;
    int multiplier = 1;
};

/// One level of Snake, from its start to its exit or the last life.
class SnakeGame {
public:
    static constexpr int startLives = 3;
    static constexpr int coinPoints = 10;
    static constexpr int notePoints = 5;

    enum class Phase { Gliding, Stunned, Won, Lost };

    struct Event {
        enum class Kind { Coin, Note, Strip, ExitOpened, Crash, Recovered, Won };

        Kind kind;
        Cell cell;
        int points = 0;
    };

    /// The seed places the scattered coins and times the curtains.
    SnakeGame(std::shared_ptr<const SnakeLevel> level, std::uint64_t seed, Purse purse = {});

    void turn(Turn side);
    /// Fast and slow tiles overrule it.
    void setPace(Pace pace) { m_pace = pace; }
    void tick();
    /// What has happened since the last call.
    std::vector<Event> takeEvents() { return std::exchange(m_events, {}); }

    const SnakeLevel& level() const { return *m_level; }
    /// The level's field, with the prizes that are left.
    const Grid<Square>& field() const { return m_field; }
    const Snake& snake() const { return m_snake; }
    Phase phase() const { return m_phase; }
    Purse purse() const { return m_purse; }
    Haul haul() const { return m_haul; }
    int lives() const { return m_lives; }
    double seconds() const { return m_ticks * tickSeconds; }
    /// What the last crash was with.
    Hazard hazard() const { return m_hazard; }
    bool isExitOpen() const { return m_haul.covers(m_level->goal); }
    Pace pace() const;
    Volley volleyAt(Cell cell) const;
    /// Null outside every zone.
    const Phrase* hint() const;

private:
    void glide();
    void enter(Cell cell);
    void collect(Cell cell);
    void score(Event::Kind kind, Cell cell, int points);
    std::optional<Hazard> obstacleAt(Cell cell) const;
    void crash(Hazard hazard);
    void recover();
    int roomToward(Cell heading) const;
    Cell safestHeading() const;

    std::shared_ptr<const SnakeLevel> m_level;
    Grid<Square> m_field;
    std::vector<int> m_notesLeft;     ///< In each strip.
    std::vector<int> m_curtainDelays; ///< Ticks
    Snake m_snake;
    Purse m_purse;
    Haul m_haul;
    Pace m_pace = Pace::Normal;
    Phase m_phase = Phase::Gliding;
    Hazard m_hazard = Hazard::Wall;
    int m_lives = startLives;
    int m_ticks = 0;
    int m_stunnedUntil = 0;
    int m_shieldedUntil = 0; ///< From shots, so that one volley never costs two lives.
    std::vector<Event> m_events;
};

} // namespace snooker::arcade
