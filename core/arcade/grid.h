#pragma once

#include "core/geometry/vector.h"

#include <array>
#include <vector>

namespace snooker::arcade {

/// A place on a grid, or a step from one to another. x runs east and y north.
struct Cell {
    int x = 0;
    int y = 0;

    /// In the world, where a cell is one unit wide.
    constexpr Vec2 centre() const { return {static_cast<double>(x), static_cast<double>(y)}; }
    constexpr Cell turnedLeft() const { return {-y, x}; }
    constexpr Cell turnedRight() const { return {y, -x}; }

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Cell operator*(Cell a, int k) { return {a.x * k, a.y * k}; }
};

inline constexpr Cell east{1, 0};
inline constexpr Cell north{0, 1};
inline constexpr Cell west{-1, 0};
inline constexpr Cell south{0, -1};
inline constexpr std::array compass{east, north, west, south};

/// A value for each cell of a rectangle. Every cell outside it reads as the default value.
template <typename Value>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height)
        : m_width(width), m_height(height), m_values(static_cast<std::size_t>(width) * height)
    {
    }

    int width() const { return m_width; }
    int height() const { return m_height; }
    bool contains(Cell cell) const
    {
        return cell.x >= 0 && cell.x < m_width && cell.y >= 0 && cell.y < m_height;
    }

    Value operator[](Cell cell) const { return contains(cell) ? m_values[indexOf(cell)] : Value{}; }
    /// The cell must be inside.
    Value& edit(Cell cell) { return m_values[indexOf(cell)]; }

private:
    int indexOf(Cell cell) const { return cell.y * m_width + cell.x; }

    int m_width = 0;
    int m_height = 0;
    std::vector<Value> m_values;
};

/// Visits a cell and those joined to it, nearest first. `claim(cell)` says whether a cell belongs, and must
/// say so only once for each.
template <typename Claim>
std::vector<Cell> flood(Cell from, Claim claim)
{
    std::vector<Cell> found;
    if (claim(from)) {
        found.push_back(from);
    }
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const Cell step : compass) {
            if (const Cell neighbour = found[next] + step; claim(neighbour)) {
                found.push_back(neighbour);
            }
        }
    }
    return found;
}

} // namespace snooker::arcade
