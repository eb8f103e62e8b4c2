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

constexpr Vec2 times(Vec2 a, Vec2 b)
{
    return {a.x * b.x, a.y * b.y};
}

} // namespace

// CushionModel holds these types, so they need a linkage of their own.
// NOLINTBEGIN(misc-use-internal-linkage)
inline namespace cushion {

/// Where the cushion meets the ball, by the angle above its centre.
struct Nose {
    double sine = 0;
    double cosine = std::sqrt(1 - square(sine));
};

/// A place where the ball rubs. Rates are per unit of the nose's normal impulse.
struct Rub {
    Vec2 slip;
    double speed = length(slip);
    Vec2 rate;     ///< Of the slip, over the last step.
    Vec2 friction; ///< Over the last step, along the slip.
    Vec2 impulse;  ///< Of friction, so far.

    bool stuck() const { return lengthSquared(slip) < square(1e-9); }

    /// The longest step over which the slip neither turns far nor passes zero.
    double safeStep(double turn) const
    {
        const double pace = std::max(std::abs(cross(slip, rate)) * (1 / turn), -dot(slip, rate));
        return stuck() || pace <= 0 ? never : lengthSquared(slip) / pace;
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
            const Vec2 end = slip + (Vec2{0, drive} - times(slip * (1 / speed), response) * limit) * step;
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

} // namespace cushion
// NOLINTEND(misc-use-internal-linkage)

namespace {

/// Steps are long while the slips hold their directions and short where one turns or stops.
Rebound integrate(const Nose& contact, Vec2 noseSlip, Vec2 clothSlip, double restitution,
                  const Materials& materials, double fineness = 1)
{
    const double noseSine = contact.sine;
    const double noseCosine = contact.cosine;
    // How an impulse of friction changes the slips: at its own contact, and along y at the other one. Along x
    // the two contacts are independent, because the nose is at or near the centre of percussion.
    const Vec2 noseResponse{3.5, 2.5 + square(noseSine)};
    constexpr Vec2 clothResponse{3.5, 3.5};
    const double crossResponse = 2.5 - noseSine;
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
        nose.resist(noseDrive(), noseResponse, materials.cushionFriction, step);
        const double clothDrive = -noseCosine - crossResponse * nose.friction.y;
        const double clothLoad = std::max(0.0, noseSine + noseCosine * nose.friction.y);
        cloth.resist(clothDrive, clothResponse, materials.slidingFriction * clothLoad, step);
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

} // namespace

/// Most balls reach a cushion rolling. Their rebound depends only on the restitution and on the nose's slip
/// along the cushion, so it is integrated once, finely, and then looked up.
class CushionModel {
public:
    CushionModel(double noseHeight, const Materials& materials)
        : m_nose{noseHeight - 1}, m_tabulated(materials)
    {
        for (int row = 0; row <= rows && !materials.ideal; ++row) {
            for (int column = 0; column <= columns; ++column) {
                const double slip = column / std::max<double>(columns - column, 1e-6);
                const double restitution = materials.cushionRestitution - greatestLoss() * row / rows;
                m_grid[row][column] =
                    integrate(m_nose, {slip, -1 - m_nose.sine}, {}, restitution, materials, 4);
            }
        }
    }

    const Nose& nose() const { return m_nose; }

    Rebound reboundFor(Vec2 noseSlip, Vec2 clothSlip, double loss, const Materials& materials) const
    {
        constexpr double rollingSlip = 1e-6;
        return lengthSquared(clothSlip) < square(rollingSlip) && covers(materials, loss)
                   ? lookUp(noseSlip.x, loss)
                   : integrate(m_nose, noseSlip, clothSlip, materials.cushionRestitution - loss, materials);
    }

private:
    static constexpr int rows = 2;
    static constexpr int columns = 64;

    bool covers(const Materials& materials, double loss) const
    {
        return !m_tabulated.ideal && loss <= greatestLoss() &&
               materials.cushionRestitution == m_tabulated.cushionRestitution &&
               materials.cushionFriction == m_tabulated.cushionFriction &&
               materials.slidingFriction == m_tabulated.slidingFriction;
    }
    double greatestLoss() const { return m_tabulated.cushionSoftening.greatestLoss; }

    Rebound lookUp(double slip, double loss) const
    {
        const double x = columns * std::abs(slip) / (1 + std::abs(slip));
        const double y = loss > 0 ? rows * loss / greatestLoss() : 0;
        const int column = std::min(static_cast<int>(x), columns - 1);
        const int row = std::min(static_cast<int>(y), rows - 1);
        const auto inRow = [&](int r) { return mix(m_grid[r][column], m_grid[r][column + 1], x - column); };
        Rebound rebound = mix(inRow(row), inRow(row + 1), y - row);
        rebound.nose.x = std::copysign(rebound.nose.x, slip);
        return rebound;
    }

    Nose m_nose;
    Materials m_tabulated;
    std::array<std::array<Rebound, columns + 1>, rows + 1> m_grid;
};

std::shared_ptr<const CushionModel> makeCushionModel(double noseHeight, const Materials& materials)
{
    return std::make_shared<const CushionModel>(noseHeight, materials);
}

void collideCushion(BallState& ball, Vec2 normal, const Equipment& equipment)
{
    const Materials& materials = equipment.materials;
    const double ballRadius = equipment.ballRadius;
    const auto [noseSine, noseCosine] = equipment.cushionModel->nose();
    const Vec2 into = -normal;
    const Vec2 along = leftOf(normal);
    const double approach = dot(ball.velocity, into);
    if (materials.ideal || approach < Motion::negligibleSpeed) {
        ball.velocity += normal * (approach + std::max(approach, leastPartingSpeed));
        if (materials.ideal) {
            ball.roll(ballRadius);
        }
        return;
    }

    const double scale = 1 / approach;
    const double drift = dot(ball.velocity, along) * scale;
    const Vec3 spin =
        Vec3{dot(ball.spin.xy(), along), dot(ball.spin.xy(), into), ball.spin.z} * (ballRadius * scale);
    const Vec2 noseSlip{drift + spin.y * noseSine - spin.z * noseCosine, spin.x - noseSine};
    const Vec2 clothSlip{drift - spin.y, 1 + spin.x};
    // Softening is measured on the straights. In the jaws it would make a pocket wider at pace.
    const bool isJaw = normal.x != 0 && normal.y != 0;
    const double loss = isJaw ? 0 : materials.cushionSoftening.lossAt(approach);
    const auto [parting, nose, cloth] =
        equipment.cushionModel->reboundFor(noseSlip, clothSlip, loss, materials);

    ball.velocity = along * ((drift - nose.x - cloth.x) * approach) +
                    normal * std::max(parting * approach, leastPartingSpeed);
    const Vec2 level = along * -(nose.y + cloth.y) + into * (cloth.x - nose.x * noseSine);
    ball.spin += withZ(level, nose.x * noseCosine) * (2.5 * approach / ballRadius);
}

} // namespace snooker
