#pragma once

#include "core/common/phrase.h"
#include "core/match/free_table.h"

namespace snooker {

/// One position of a drill. A stroke from it succeeds when it is fair and does what is asked here.
struct Task {
    Position balls;
    BallOn on = BallOn::Red;
    bool pot = false;           ///< It must score.
    bool inOff = false;         ///< The white may drop too, as a beginner's straight pot does.
    std::optional<Circle> zone; ///< The white's centre must finish inside.
    std::optional<Phrase> advice;

    FrameState start() const;
};

enum class DrillKind {
    Break, ///< One visit from one position, scored in points.
    Shots, ///< One stroke from each position, scored in successes.
    Lesson ///< Each position is tried until it succeeds.
};

struct Drill {
    std::string id;
    DrillKind kind = DrillKind::Shots;
    Phrase name;
    Phrase about;
    TablePreset table = TablePreset::Club;
    std::vector<Task> tasks;
    int goal = 1;
};

enum class Verdict { Success, Foul, NoPot, OutOfZone };

Verdict verdictOn(const Task& task, const Move& move);

/// One attempt at a drill.
class DrillRun {
public:
    explicit DrillRun(Drill drill) : m_drill(std::move(drill)), m_state(task().start()) {}

    const Drill& drill() const { return m_drill; }
    const Task& task() const { return m_drill.tasks[m_task]; }
    std::size_t taskIndex() const { return m_task; }
    const FrameState& state() const { return m_state; }
    int score() const { return m_score; }
    bool isOver() const { return m_over; }

    struct Result {
        Move move;
        Verdict verdict;
    };
    /// Plays a stroke and sets up the next. The run must not be over.
    Result play(const Play& play);
    /// Goes on to the next task without success in this one.
    void skip();

private:
    Drill m_drill;
    std::size_t m_task = 0;
    FrameState m_state;
    int m_score = 0;
    bool m_over = false;
};

} // namespace snooker
