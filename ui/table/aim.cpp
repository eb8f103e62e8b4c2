#include "ui/table/aim.h"

#include "core/match/first_contact.h"
#include "core/physics/pot_lines.h"

namespace snooker {
namespace {

constexpr double usualPower = 0.5;

} // namespace

void Aim::begin(TablePreset table, const Game& game, const FrameState& state)
{
    m_table = table;
    m_game = &game;
    m_state = state;
    m_step = state.inHand ? Step::Placing : Step::Following;
    m_shot = {};
    m_displayed.reset();
    m_power = usualPower;
    m_powerSet = false;
    m_chosen.reset();
    if (state.inHand) {
        const Vec2 behindTheLine = game.placeWhite(state, {}) - Vec2{0.06, 0};
        m_state.balls.place(Ball::White, game.placeWhite(state, behindTheLine));
    } else {
        takeOpeningAim();
    }
    emit begun();
    update();
}

void Aim::end()
{
    m_step = Step::Idle;
    m_displayed.reset();
    update();
}

void Aim::display(TablePreset table, const Shot& shot)
{
    m_table = table;
    m_displayed = shot;
    emit changed();
}

void Aim::setGuideLevel(GuideLevel level)
{
    m_level = level;
    update();
}

std::optional<double> Aim::cueingPower() const
{
    if (hasCue()) {
        return m_power;
    }
    return m_displayed ? std::optional(powerForSpeed(m_displayed->speed)) : std::nullopt;
}

Play Aim::play() const
{
    const std::optional<Ball> ball = nominated();
    return {m_shot, m_state.inHand ? std::optional(m_state.balls[Ball::White]) : std::nullopt,
            ball && m_game->nominable(m_state).contains(*ball) ? ball : std::nullopt};
}

bool Aim::isSnookered() const
{
    return hasCue() && m_game->isSnookered(m_state);
}

BallSet Aim::nominees() const
{
    if (!hasCue() || m_game->nominable(m_state).empty()) {
        return {};
    }
    return m_game->nominable(m_state) | BallSet{m_game->ballsOn(m_state).first()};
}

std::optional<Ball> Aim::nominated() const
{
    const BallSet choices = nominees();
    if (m_chosen || choices.empty() || !m_guide.target) {
        return choices.empty() ? std::nullopt : m_chosen;
    }
    if (choices.contains(*m_guide.target)) {
        return m_guide.target;
    }
    return m_game->ballsOn(m_state).contains(*m_guide.target)
               ? std::optional(m_game->ballsOn(m_state).first())
               : std::nullopt;
}

void Aim::nominate(Ball ball)
{
    if (nominees().contains(ball)) {
        m_chosen = m_chosen == ball ? std::nullopt : std::optional(ball);
        update();
    }
}

void Aim::moveWhite(Vec2 wish)
{
    m_state.balls.place(Ball::White, m_game->placeWhite(m_state, wish));
    update();
}

void Aim::putWhiteDown()
{
    m_step = Step::Following;
    takeOpeningAim();
    update();
}

void Aim::pickWhiteUp()
{
    if (m_state.inHand && hasCue()) {
        m_step = Step::Placing;
        update();
    }
}

void Aim::pointAt(Vec2 point)
{
    const Vec2 offset = point - m_state.balls[Ball::White];
    if (length(offset) > ballRadius()) {
        m_shot.angle = bearing(offset);
        update();
    }
}

void Aim::turn(double degrees)
{
    m_shot.angle += degrees;
    setLocked(true);
}

double Aim::fineStep() const
{
    constexpr double shift = 0.0001; // m
    return toDegrees(shift / std::clamp(distance(m_state.balls[Ball::White], m_guide.ghost), 0.15, 2.0));
}

void Aim::aimAtNextBall()
{
    const auto turnTo = [&](Ball ball) {
        // The small allowance passes over the ball that is aimed at already.
        return wrapDegrees(bearing(m_state.balls[ball] - m_state.balls[Ball::White]) - m_shot.angle - 1e-6) +
               1e-6;
    };
    const Position& balls = m_state.balls;
    BallSet inSight;
    for (const Ball ball : m_game->playable(m_state)) {
        if (isClear(balls, (balls.balls() & objectBalls) - m_game->playable(m_state), balls[Ball::White],
                    balls[ball], 2 * ballRadius())) {
            inSight.insert(ball);
        }
    }
    const BallSet candidates = inSight.empty() ? m_game->playable(m_state) : inSight;
    if (!candidates.empty()) {
        turn(turnTo(*std::ranges::min_element(candidates, {}, turnTo)));
    }
}

void Aim::setLocked(bool locked)
{
    if (m_step == Step::Following || m_step == Step::Locked) {
        m_step = locked ? Step::Locked : Step::Following;
    }
    update();
}

void Aim::setPower(double power)
{
    m_power = std::clamp(power, 0.0, 1.0);
    m_powerSet = true;
    update();
}

void Aim::disarm()
{
    m_powerSet = false;
    emit changed();
}

void Aim::setSpin(Vec2 sideAndTop)
{
    m_shot.side = sideAndTop.x;
    m_shot.top = sideAndTop.y;
    update();
}

void Aim::setElevation(double degrees)
{
    m_shot.elevation = degrees;
    update();
}

void Aim::adopt(const Play& play)
{
    if (play.placed && m_state.inHand) {
        m_state.balls.place(Ball::White, *play.placed);
    }
    // A lift that was forced on the cue, and a nomination that the aim makes, must go when the aim moves.
    m_shot = play.shot;
    m_shot.elevation = 0;
    if (constexpr double rounding = 1e-3; play.shot.elevation > shot().elevation + rounding) {
        m_shot.elevation = play.shot.elevation;
    }
    m_chosen.reset();
    m_step = Step::Locked;
    setPower(powerForSpeed(play.shot.speed));
    if (play.nominated && play.nominated != nominated()) {
        nominate(*play.nominated);
    }
}

void Aim::keepReplacedStroke(std::span<const Move> moves)
{
    const auto stroke = std::ranges::find(moves.rbegin(), moves.rend(), MoveKind::Stroke, &Move::kind);
    if (stroke != moves.rend() && moves.back().kind == MoveKind::Replace) {
        adopt(stroke->play);
        disarm(); // A stray click must not repeat the miss.
    }
}

void Aim::drawBack(double power)
{
    if (m_step != Step::Drawing) {
        m_beforeDrawing = {m_step, m_power};
        m_step = Step::Drawing;
    }
    m_power = std::clamp(power, 0.0, 1.0);
    update();
}

void Aim::stopDrawing()
{
    if (m_step == Step::Drawing) {
        m_step = m_beforeDrawing.step;
        m_power = m_beforeDrawing.power;
        update();
    }
}

void Aim::keepDrawnPower()
{
    m_step = Step::Locked;
    setPower(m_power);
}

void Aim::backOut()
{
    if (m_step == Step::Drawing) {
        stopDrawing();
    } else if (m_step == Step::Locked) {
        m_powerSet = false;
        setLocked(false);
    } else {
        pickWhiteUp();
    }
}

void Aim::takeOpeningAim()
{
    // At the usual power, since a shot that stops short would make every aim a foul.
    Shot trial = m_shot;
    trial.speed = speedForPower(usualPower);
    m_shot.angle = openingAngle(equipmentOf(m_table), *m_game, m_state, trial);
}

void Aim::update()
{
    m_shot.speed = speedForPower(m_power);
    m_shot = m_shot.clamped();
    m_foul.reset();
    if (hasCue()) {
        const Equipment& table = equipmentOf(m_table);
        m_guide = traceGuide(table, m_state.balls, m_shot, m_level);
        m_foul = foulShownBy(m_guide, m_level, table, *m_game, addressed(m_state, play()), m_shot);
    }
    emit changed();
}

} // namespace snooker
