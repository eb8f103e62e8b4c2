#include "ui/hud/score_strip.h"

#include "core/games/snooker/scoring.h"
#include "ui/hud/ball_button.h"
#include "ui/kit/language.h"
#include "ui/kit/words.h"
#include "ui/render/ball_painter.h"
#include "ui/render/theme.h"

#include <ranges>

namespace snooker {
namespace {

struct BallCount {
    Ball kind;
    QString times; ///< Such as "×3".
};

std::vector<BallCount> countsIn(const Break& made)
{
    std::vector<BallCount> counts;
    for (const Ball kind : ballKinds) {
        if (const auto count =
                std::ranges::count(made.balls, valueOf(kind), [](Ball ball) { return valueOf(ball); });
            count > 0) {
            counts.push_back({kind, QString("×%1").arg(count)});
        }
    }
    return counts;
}

} // namespace

ScoreStrip::Content ScoreStrip::contentFor(const MatchSetup& setup, std::span<const Move> moves)
{
    const Ruling& ruling = moves.back().ruling;
    const FrameState& state = ruling.next;
    const Scoreboard board = setup.game().scoreboard(state);
    Content content{.currentBreak = currentBreak(moves), .on = ruling.end ? std::nullopt : board.on};
    for (int seat = 0; seat < setup.playerCount(); ++seat) {
        content.sides.push_back(
            {Words::player(setup, seat), QString::number(state.scores[seat]),
             ruling.end ? ruling.end->winner.value_or(0) == seat : state.striker == seat});
        if (const std::optional<Computer>& computer = setup.players[seat].computer) {
            content.sides.back().computer = computer->level;
        }
    }
    if (state.strokesLeft) {
        content.middle = {tr("STROKES LEFT"), QString::number(*state.strokesLeft)};
    } else if (state.period == Period::Decider) {
        content.middle = {tr("TIE-BREAK"), QString::number(state.deciderTries / 2 + (ruling.end ? 0 : 1))};
    } else if (const std::optional<double> seconds = setup.game().frameSecondsLeft(state)) {
        content.middle = frameClock(*seconds);
    } else {
        const std::array<int, 2> won = framesWon(moves);
        content.middle = {tr("FRAMES"), QString("%1 (%2) %3").arg(won[0]).arg(setup.bestOf).arg(won[1])};
    }

    const Figure remaining{tr("REMAINING"), QString::number(board.remaining)};
    if (setup.isForOne()) {
        content.figures = {remaining};
    } else if (!ruling.end && state.period == Period::Play) {
        if (board.snookers > 0) {
            content.figures = {{tr("SNOOKERS"), QString::number(board.snookers)}};
        }
        const int lead = state.lead(state.striker);
        content.figures.push_back({lead < 0 ? tr("BEHIND") : tr("AHEAD"), QString::number(std::abs(lead))});
        content.figures.push_back(remaining);
    }
    return content;
}

Figure ScoreStrip::frameClock(double secondsLeft)
{
    return {tr("TIME LEFT"), Words::clock(static_cast<int>(std::ceil(std::max(0.0, secondsLeft)))),
            Figure::goldenIf(secondsLeft <= 60)};
}

ScoreStrip::ScoreStrip() : HudWidget(designHeight)
{
    translated(this, [this] { setAccessibleName(tr("Score")); });
}

void ScoreStrip::setContent(Content content)
{
    m_content = std::move(content);
    describe();
}

void ScoreStrip::describe()
{
    QStringList spoken;
    for (const Side& side : m_content.sides) {
        spoken << side.name + ' ' + side.score;
    }
    for (const auto& [kind, times] : countsIn(m_content.currentBreak)) {
        spoken << Words::of(kind) + ' ' + times;
    }
    if (m_shotClock) {
        spoken << tr("%1 s on the shot clock").arg(m_shotClock->secondsLeft);
    }
    setAccessibleDescription(spoken.join(", "));
    update();
}

void ScoreStrip::setNominated(std::optional<Ball> ball)
{
    if (std::exchange(m_nominated, ball) != ball) {
        update();
    }
}

void ScoreStrip::setClocks(std::optional<ShotClock> shotClock, std::optional<double> frameSeconds)
{
    const Figure middle = frameSeconds ? frameClock(*frameSeconds) : m_content.middle;
    if (shotClock != m_shotClock || middle.value != m_content.middle.value) {
        m_shotClock = shotClock;
        m_content.middle = middle;
        describe();
    }
}

void ScoreStrip::draw(QPainter& painter, const QRectF& box) const
{
    constexpr double padding = 14;
    const double wing = std::max(280.0, (box.width() - 680) / 2);
    const double clockWidth = m_shotClock ? 72 : 0;
    drawPlate(painter, box, broadcastBlue.darker(125));
    drawBreak(painter, {padding, 1, wing - clockWidth - padding, box.height() - 2});
    drawPlayers(painter, box.adjusted(wing, 0, -wing, 0));
    drawFigures(painter, box.adjusted(box.width() - wing, 1, -padding / 2, -1));
    if (m_shotClock) {
        drawShotClock(painter, {wing - clockWidth, 0, clockWidth - 7, box.height()},
                      box.adjusted(0, box.height() - 4, 0, 0));
    }
}

/// The line runs down across the whole strip, to be seen by an eye that is on the table.
void ScoreStrip::drawShotClock(QPainter& painter, const QRectF& plate, const QRectF& line) const
{
    const auto [left, allowed] = *m_shotClock;
    const bool urgent = left <= ShotClock::warningSeconds;
    const QColor colour = urgent ? alarmRed : theme::sky;
    painter.fillRect(line.adjusted(0, 0, -line.width() * std::max(0.0, 1 - left / allowed), 0), colour);
    const QColor ink = urgent ? theme::text : theme::background;
    theme::drawPanel(painter, plate, colour, 10);
    theme::drawText(painter, plate.adjusted(0, 0, 0, -11), Qt::AlignHCenter, QString::number(left),
                    theme::font(left < 100 ? 36 : 28, QFont::Bold), ink);
    theme::drawText(painter, plate.adjusted(0, plate.height() - 16, 0, -3), Qt::AlignHCenter, tr("SECONDS"),
                    theme::font(10, QFont::Bold), ink);
}

void ScoreStrip::drawBreak(QPainter& painter, const QRectF& box) const
{
    const QString points = QString::number(m_content.currentBreak.points);
    Figure{tr("BREAK"), points,
           m_content.currentBreak.points > 0 ? Figure::Tone::Golden : Figure::Tone::Faint}
        .draw(painter, box, Qt::AlignLeft);
    constexpr double iconRadius = 8;
    QPointF centre(box.left() + QFontMetricsF(painter.font()).horizontalAdvance(points) + 18,
                   box.center().y() + 1);
    const double pitch = std::min(26.0, (box.right() - centre.x() - 13) / (ballKinds.size() - 1));
    // A number on a ball would be taken for its value, so each count goes underneath.
    for (const auto& [kind, times] : countsIn(m_content.currentBreak)) {
        paintBallIcon(painter, centre, iconRadius, {designOf(kind).colour});
        theme::drawText(painter, {centre + QPointF(-20, iconRadius + 1), QSizeF(40, 13)}, Qt::AlignHCenter,
                        times, theme::font(11, QFont::DemiBold), theme::text);
        centre.rx() += pitch;
    }
}

void ScoreStrip::drawPlayers(QPainter& painter, const QRectF& box) const
{
    if (m_content.sides.empty()) {
        return;
    }
    constexpr double scoreWidth = 66;
    constexpr double middleWidth = 104;
    const bool alone = m_content.sides.size() == 1;
    const double middleLeft = alone ? box.right() - middleWidth : box.center().x() - middleWidth / 2;
    const QRectF middle(middleLeft, box.top(), middleWidth, box.height());
    drawPlate(painter, box, broadcastBlue.lighter(165));
    drawPlate(painter, middle, broadcastBlue.darker(125));
    m_content.middle.drawInPanel(painter, middle);

    for (bool left = true; const Side& side : m_content.sides) {
        const QRectF score(left ? middle.left() - scoreWidth : middle.right(), box.top(), scoreWidth,
                           box.height());
        drawScorePlate(painter, score, side.score, side.atTable);
        const QRectF name =
            left ? QRectF(box.topLeft(), score.bottomLeft()) : QRectF(score.topRight(), box.bottomRight());
        drawName(painter, name.adjusted(12, 0, -12, 0), side, left ? Qt::AlignLeft : Qt::AlignRight);
        left = false;
    }
}

void ScoreStrip::drawName(QPainter& painter, QRectF box, const Side& side, Qt::Alignment alignment)
{
    const bool left = alignment == Qt::AlignLeft;
    if (side.atTable) {
        const QPointF base(left ? box.left() : box.right(), box.center().y());
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::gold);
        painter.drawPolygon(
            QPolygonF({base + QPointF(0, -6), base + QPointF(left ? 9 : -9, 0), base + QPointF(0, 6)}));
        box.adjust(left ? 16 : 0, 0, left ? 0 : -16, 0);
    }
    const QString name = side.computer ? Words::of(*side.computer) : side.name;
    if (side.computer) {
        theme::drawText(painter, box.adjusted(0, 0, 0, -22), alignment, tr("COMPUTER"), Figure::captionFont(),
                        theme::sky);
        box.adjust(0, 14, 0, 0);
    }
    const bool roomy = QFontMetricsF(theme::font(17, QFont::DemiBold)).horizontalAdvance(name) < box.width();
    theme::drawText(painter, box, alignment | Qt::AlignAbsolute, name,
                    theme::font(roomy ? 17 : 13, QFont::DemiBold),
                    side.atTable ? theme::text : theme::muted.lighter(115));
}

void ScoreStrip::drawFigures(QPainter& painter, const QRectF& box) const
{
    double right = box.right();
    if (m_content.on) {
        const BallSet shown =
            m_nominated ? BallSet{*m_nominated} : ballsOf(*m_content.on) - (allReds - BallSet{firstRed});
        const QPointF centre(right - 18, (box.height() + Figure::captionHeight) / 2);
        Figure{tr("ON")}.draw(painter, {right - 48, 0, 60, box.height()}, Qt::AlignHCenter);
        // Any colour is shown as a ring of all six.
        for (double angle = 0; const Ball ball : shown) {
            const Vec2 offset = shown.size() == 1 ? Vec2{} : heading(angle) * 10.5;
            paintBallIcon(painter, centre + QPointF(offset.x, offset.y), shown.size() == 1 ? 12 : 4.6,
                          {designOf(ball).colour});
            angle += 60;
        }
        right -= 50;
    }
    for (const Figure& figure : std::views::reverse(m_content.figures)) {
        const double width =
            std::max(50.0, QFontMetricsF(Figure::captionFont()).horizontalAdvance(figure.caption) + 2);
        figure.draw(painter, {right - width, 0, width, box.height()}, Qt::AlignRight);
        right -= width + 13;
    }
}

} // namespace snooker
