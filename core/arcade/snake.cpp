#include "core/arcade/snake.h"

#include <algorithm>

namespace snooker::arcade {
namespace {

// In steps past the centre of a cell.
constexpr int latestTurn = 44;
constexpr int noseCrosses = 48;

} // namespace

Snake::Snake(Cell head, Cell heading) : m_heading(heading)
{
    for (int behind = 0; behind < startLength; ++behind) {
        m_trail.push_back(head - heading * behind);
    }
}

Cell Snake::head() const
{
    return m_progress < noseCrosses ? m_trail.front() : m_trail.front() + m_heading;
}

bool Snake::covers(Cell cell) const
{
    const auto end = m_trail.begin() + m_span / stepsPerCell;
    return std::find(m_trail.begin(), end, cell) != end;
}

Vec2 Snake::pointOnTrail(double behind) const
{
    const double along = behind - static_cast<double>(m_progress) / stepsPerCell;
    if (along <= 0) {
        return m_trail.front().centre() - m_heading.centre() * along;
    }
    const int passed = std::min(static_cast<int>(along), static_cast<int>(m_trail.size()) - 2);
    return m_trail[passed].centre() + (m_trail[passed + 1] - m_trail[passed]).centre() * (along - passed);
}

Vec2 Snake::pointAt(double behind) const
{
    const double reach = std::clamp(std::min(behind, span() - behind), 0.0, 0.5);
    Vec2 sum;
    for (const double offset : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
        sum += pointOnTrail(behind + offset * reach);
    }
    return sum / 5 + m_skid * std::max(0.0, 1 - behind / 0.7);
}

void Snake::turn(Turn side)
{
    const bool turnedHere = m_heading != m_trail[0] - m_trail[1];
    const bool onCentre = m_progress <= latestTurn;
    if (onCentre && !turnedHere && m_turns.empty()) {
        takeTurn(side);
    } else if (m_turns.size() < (onCentre ? 1U : 2U)) {
        m_turns.push_back(side);
    }
}

void Snake::takeTurn(Turn side)
{
    const Vec2 before = pointOnTrail(0);
    m_heading = side == Turn::Left ? m_heading.turnedLeft() : m_heading.turnedRight();
    m_skid += before - pointOnTrail(0);
}

bool Snake::step()
{
    m_skid = m_skid * 0.975;
    m_span = std::min(m_span + 1, (m_length - 1) * stepsPerCell);
    if (++m_progress == stepsPerCell) {
        m_progress = 0;
        m_trail.insert(m_trail.begin(), m_trail.front() + m_heading);
        m_trail.resize(std::min<std::size_t>(m_trail.size(), m_length + 1));
        if (!m_turns.empty()) {
            takeTurn(m_turns.front());
            m_turns.erase(m_turns.begin());
        }
    }
    return m_progress == noseCrosses;
}

void Snake::backUp()
{
    if (m_progress < noseCrosses && m_trail.size() > startLength) {
        m_trail.erase(m_trail.begin());
    }
    Snake shrunk(m_trail[0], m_trail[0] - m_trail[1]);
    std::copy_n(m_trail.begin(), startLength, shrunk.m_trail.begin());
    *this = shrunk;
}

void Snake::reverse()
{
    std::ranges::reverse(m_trail);
    m_heading = m_trail[0] - m_trail[1];
}

} // namespace snooker::arcade
