#pragma once

#include "core/arcade/grid.h"

namespace snooker::arcade {

enum class Turn { Left, Right };

/// A snake's body and how it is steered. It glides from the centre of one cell to the centre of the next, and
/// knows nothing of what is in them.
class Snake {
public:
    static constexpr int startLength = 4; ///< Segments, with the head and the tail.
    static constexpr int stepsPerCell = 120;

    /// It lies in a straight line behind its head.
    Snake(Cell head, Cell heading);

    /// The cell that its nose is in.
    Cell head() const;
    Cell heading() const { return m_heading; }
    int length() const { return m_length; }
    /// Whether its body, short of the tail's tip, lies in a cell.
    bool covers(Cell cell) const;

    /// Cells from the head to the tail's tip. It catches up with the length as the snake moves.
    double span() const { return static_cast<double>(m_span) / stepsPerCell; }
    /// The middle of the body at some distance behind the head, with corners rounded off.
    Vec2 pointAt(double behind) const;

    /// Turns at the centre of the cell that the head is crossing or about to cross. One more turn can wait
    /// behind that one, so two quick presses make a U-turn.
    void turn(Turn side);
    /// Moves on by one step, and says whether that took its nose into a new cell.
    bool step();
    void grow() { ++m_length; }

    /// Puts the head back in the cell that it was in before this one, and shrinks to the starting length.
    void backUp();
    /// Only after backUp().
    void face(Cell heading) { m_heading = heading; }
    /// Changes head for tail. Only after backUp().
    void reverse();

private:
    Vec2 pointOnTrail(double behind) const;
    void takeTurn(Turn side);

    /// The cells whose centres the head has passed, the latest first. It holds one more than the body needs,
    /// to back up into.
    std::vector<Cell> m_trail;
    Cell m_heading;
    std::vector<Turn> m_turns;
    int m_progress = 0; ///< Steps since the last centre.
    int m_length = startLength;
    int m_span = (startLength - 1) * stepsPerCell;
    Vec2 m_skid; ///< How far a late turn has left the head from its line. It fades, so the head never jumps.
};

} // namespace snooker::arcade
