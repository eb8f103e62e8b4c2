#include "core/physics/cushion_impact.h"

#include <array>

// The model of Mathavan, Jackson and Parkin (2010), doi:10.1243/09544062JMES1964. The nose meets the ball
// above its centre, so the ball rubs on the nose and on the cloth at once. Both slips turn as the impulse
// builds, which is why it is integrated.
//
// Here x runs along the cushion and y into it. The model has no scale of its own, so speeds and impulses
// (per unit mass) are in units of the approach speed.

namespace snooker {
namespace {

constexpr double noseSine = noseHeight / ballRadius - 1;
constexpr double noseCosine = 0.916515138991168; // √(1 − 0.4²)

// How an impulse of friction changes the slips: at its own contact, and along y at the other one.
// Along x the two contacts are independent, because the nose is at the centre of percussion.
constexpr Vec2 noseResponse{3.5, 2.5 + square(noseSine)};
constexpr Vec2 clothResponse{3.5, 3.5};
constexpr double crossResponse = 2.5 - noseSine;

constexpr double softestRestitution = 0.84;

double restitutionAt(double approach, const Physics& physics)
{
    constexpr double rigidUpTo = 2;      // m/s
    constexpr double lossPerSpeed = 0.1; // per m/s
    if (!physics.cushionSoftens || approach <= rigidUpTo) {
        return physics.cushionRestitution;
    }
    return std::max(softestRestitution, physics.cushionRestitution - lossPerSpeed * (approach - rigidUpTo));
}

constexpr Vec2 times(Vec2 a, Vec2 b)
{
    return {a.x * b.x, a.y * b.y};
}

/// A place where the ball rubs. Rates are per unit of the nose's normal impulse.
struct Rub {
    Vec2 slip;
    double speed = length(slip);
    Vec2 rate;     ///< Of the slip, over the last step.
    Vec2 friction; ///< Over the last step, along the slip.
    Vec2 impulse;  ///< Of friction, so far.

    bool stuck() const { return speed < 1e-9; }

    /// The longest step over which the slip neither turns far nor passes zero.
    double safeStep(double turn) const
    {
        const double pace = std::max(std::abs(cross(slip, rate)) / turn, -dot(slip, rate));
        return stuck() || pace <= 0 ? never : square(speed) / pace;
    }

    /// Finds the mean friction over a step in which the other forces change the slip along y at a rate.
    void resist(double drive, Vec2 response, double limit, double step)
    {
        const Vec2 toStop = times(slip * (1 / step) + Vec2{0, drive}, {1 / response.x, 1 / response.y});
        if (lengthSquared(toStop) <= square(limit) && std::abs(drive) <= limit * response.y) {
            friction = toStop;
        } else if (stuck()) {
            friction = unit(toStop) * limit;
        } else {
            // This mean direction is exact for a slip that reverses within the step.
            const Vec2 end = slip + (Vec2{0, drive} - times(slip * (limit / speed), response)) * step;
            friction = (slip + end) * (limit / (speed + length(end)));
        }
    }

    void advance(double step)
    {
        slip += rate * step;
        speed = length(slip);
        impulse += friction * step;
    }
};

struct Rebound {
    double parting = 0; ///< The speed away from the cushion.
    Vec2 nose;          ///< The impulses of friction.
    Vec2 cloth;

    friend Rebound mix(const Rebound& a, const Rebound& b, double share)
    {
        return {a.parting + (b.parting - a.parting) * share, a.nose + (b.nose - a.nose) * share,
                a.cloth + (b.cloth - a.cloth) * share};
    }
};

/// Steps are long while the slips hold their directions and short where one turns or stops.
Rebound integrate(Vec2 noseSlip, Vec2 clothSlip, double restitution, const Physics& physics,
                  double fineness = 1)
{
    const double longestStep = 0.5 / fineness;
    const double shortestStep = 0.015 / fineness;
    const double cautiousStep = 0.15 / fineness;
    const double longestTurn = 0.09 / fineness; // radians

    Rub nose{noseSlip};
    Rub cloth{clothSlip};
    double approach = 1;
    double deceleration = 0;
    const auto findRates = [&](double step) {
        const auto noseDrive = [&] { return noseSine * noseCosine - crossResponse * cloth.friction.y; };
        nose.resist(noseDrive(), noseResponse, physics.cushionFriction, step);
        const double clothDrive = -noseCosine - crossResponse * nose.friction.y;
        const double clothLoad = std::max(0.0, noseSine + noseCosine * nose.friction.y);
        cloth.resist(clothDrive, clothResponse, physics.slidingFriction * clothLoad, step);
        nose.rate = Vec2{0, noseDrive()} - times(nose.friction, noseResponse);
        cloth.rate = Vec2{0, clothDrive} - times(cloth.friction, clothResponse);
        deceleration = noseCosine - noseSine * nose.friction.y + cloth.friction.y;
    };
    findRates(shortestStep);

    // The impact ends when the cushion has given back restitution² of the work that compressed it.
    double work = 0;
    double finalWork = -never;
    const auto stepToEnd = [&] {
        return (approach + std::sqrt(square(approach) + 2 * deceleration * (work - finalWork))) /
               deceleration;
    };
    const auto workAfter = [&](double step) { return work + step * (approach - deceleration * step / 2); };

    double step = cautiousStep;
    for (bool last = false; !last;) {
        const double ceiling = nose.stuck() || (cloth.stuck() && work > 0) ? cautiousStep : longestStep;
        step = std::clamp(std::min({2 * step, nose.safeStep(longestTurn), cloth.safeStep(longestTurn)}),
                          shortestStep, ceiling);
        last = workAfter(step) <= finalWork;
        findRates(last ? std::max(stepToEnd(), shortestStep) : step);
        if (approach > 0 && approach <= deceleration * step) {
            finalWork = (work + square(approach) / (2 * deceleration)) * (1 - square(restitution));
        }
        last = last || workAfter(step) <= finalWork;
        step = last ? stepToEnd() : step;
        work = workAfter(step);
        approach -= deceleration * step;
        nose.advance(step);
        cloth.advance(step);
    }
    return {-approach, nose.impulse, cloth.impulse};
}

/// Most balls reach a cushion rolling. Their rebound depends only on the restitution and on the nose's slip
/// along the cushion, so for the default constants it is integrated once, finely, and then looked up.
class RollingRebounds {
public:
    static bool cover(const Physics& physics)
    {
        return physics.cushionSoftens && physics.cushionRestitution == defaults.cushionRestitution &&
               physics.cushionFriction == defaults.cushionFriction &&
               physics.slidingFriction == defaults.slidingFriction;
    }

    RollingRebounds()
    {
        for (int row = 0; row <= rows; ++row) {
            for (int column = 0; column <= columns; ++column) {
                const double slip = column / std::max<double>(columns - column, 1e-6);
                const double restitution = softestRestitution + restitutionRange * row / rows;
                m_grid[row][column] = integrate({slip, -1 - noseSine}, {}, restitution, defaults, 4);
            }
        }
    }

    Rebound at(double slip, double restitution) const
    {
        const double x = columns * std::abs(slip) / (1 + std::abs(slip));
        const double y = (restitution - softestRestitution) * (rows / restitutionRange);
        const int column = std::min(static_cast<int>(x), columns - 1);
        const int row = std::min(static_cast<int>(y), rows - 1);
        const auto inRow = [&](int r) { return mix(m_grid[r][column], m_grid[r][column + 1], x - column); };
        Rebound rebound = mix(inRow(row), inRow(row + 1), y - row);
        rebound.nose.x = std::copysign(rebound.nose.x, slip);
        return rebound;
    }

private:
    static constexpr Physics defaults{};
    static constexpr double restitutionRange = defaults.cushionRestitution - softestRestitution;
    static constexpr int rows = 2;
    static constexpr int columns = 64;

    std::array<std::array<Rebound, columns + 1>, rows + 1> m_grid;
};

Rebound reboundFor(Vec2 noseSlip, Vec2 clothSlip, double restitution, const Physics& physics)
{
    constexpr double rollingSlip = 1e-6;
    if (lengthSquared(clothSlip) < square(rollingSlip) && RollingRebounds::cover(physics)) {
        static const RollingRebounds rolling;
        return rolling.at(noseSlip.x, restitution);
    }
    return integrate(noseSlip, clothSlip, restitution, physics);
}

} // namespace

void collideCushion(BallState& ball, Vec2 normal, const Physics& physics)
{
    const Vec2 into = -normal;
    const Vec2 along = leftOf(normal);
    const double approach = dot(ball.velocity, into);
    if (physics.ideal || approach < Motion::negligibleSpeed) {
        ball.velocity += normal * (approach + std::max(approach, leastPartingSpeed));
        if (physics.ideal) {
            ball.roll();
        }
        return;
    }

    const double scale = 1 / approach;
    const double drift = dot(ball.velocity, along) * scale;
    const Vec3 spin =
        Vec3{dot(ball.spin.xy(), along), dot(ball.spin.xy(), into), ball.spin.z} * (ballRadius * scale);
    const Vec2 noseSlip{drift + spin.y * noseSine - spin.z * noseCosine, spin.x - noseSine};
    const Vec2 clothSlip{drift - spin.y, 1 + spin.x};
    const auto [parting, nose, cloth] =
        reboundFor(noseSlip, clothSlip, restitutionAt(approach, physics), physics);

    ball.velocity = along * ((drift - nose.x - cloth.x) * approach) +
                    normal * std::max(parting * approach, leastPartingSpeed);
    const Vec2 level = along * -(nose.y + cloth.y) + into * (cloth.x - nose.x * noseSine);
    ball.spin += withZ(level, nose.x * noseCosine) * (2.5 * approach / ballRadius);
}

} // namespace snooker
