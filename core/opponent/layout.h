#pragma once

#include "core/opponent/arm.h"
#include "core/opponent/pocket_windows.h"

#include <vector>

namespace snooker {

/// A ball's clear way into a pocket, wherever the white may be.
struct PotLine {
    Ball ball = Ball::White;
    const Pocket* pocket = nullptr;
    Window window; ///< Narrowed by any ball that it must pass.
    Vec2 ghost;
    double ease = 0;      ///< From 0 to 1: how inviting it is to play for.
    bool isPlant = false; ///< The ball knocks another in.
};

/// What the object balls offer.
struct Layout {
    Layout(const PocketWindows& windows, const Position& position);

    Position objects; ///< The position without the white.
    std::vector<PotLine> lines;
    PerBall<double> ease; ///< Of each ball's best line.
    BallSet packed;       ///< Reds that have no good line, and other balls close by.
    Vec2 packCentre;
};

/// Whether a ball can roll from one point to another without touching any of some balls.
bool isClear(const Position& position, BallSet obstacles, Vec2 from, Vec2 to);

/// How many of the arm's standard deviations fit either side of a pot. The approach runs from the white
/// to the ghost, and the line's deviation is in degrees.
double potMargin(const Window& window, Vec2 approach, double lineDeviation);

/// The chance of a pot with a margin.
inline double chanceWithin(double margin)
{
    return std::erf(margin / std::numbers::sqrt2);
}

/// The stroke that pots are compared by: a gentle roll.
inline constexpr Shot ordinaryShot{.speed = 1.4, .top = 0.35};

/// A line that the white can get at.
struct OpenPot {
    const PotLine* line = nullptr;
    double margin = 0; ///< For the Champion's ordinary shot.
};

/// The pots of some balls that can be played from a place, easiest first.
std::vector<OpenPot> openPots(const Layout& layout, Vec2 white, BallSet balls);

} // namespace snooker
