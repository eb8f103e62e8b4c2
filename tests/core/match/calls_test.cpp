#include "core/games/snooker/placing.h"
#include "core/match/calls.h"
#include "core/match/crowd.h"
#include "core/match/statistics.h"
#include "core/physics/aim.h"
#include "tests/support/players.h"

#include <gmock/gmock.h>

namespace snooker::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class BeforeACrowd : public testing::Test {
protected:
    static constexpr Vec2 corner{halfLength, halfWidth};

    /// The colours, and a red that is an easy pot in the corner.
    static FrameState lastRed(std::array<int, 2> scores = {})
    {
        FrameState state{.balls = {{Ball::White, {1.1, 0.3}}, {red(1), {1.45, 0.6}}}, .scores = scores};
        respot(state.balls, allColours);
        return state;
    }
    void begin(const FrameState& state, const Game* game = official)
    {
        MatchSetup setup = setupFor(game);
        setup.rules.miss = MissRule::Strict;
        match = matchFrom(setup, state);
    }
    /// Sends a ball some degrees wide of the corner pocket.
    void send(Ball ball, double degrees = 0, double speed = 1.8)
    {
        const Position& balls = match.state().balls;
        const Vec2 departure = heading(bearing(corner - balls[ball]) + degrees);
        submit(match,
               Play{aimed({.speed = speed, .top = -0.2}, match.equipment(), balls, ball, departure).value()});
    }
    void hitNothing() { submit(match, Play{{.angle = 150, .speed = 0.1}}); }
    /// Adds a stroke with an outcome of the test's choosing.
    void record(const Ruling& ruling, Attempt attempt = Attempt::Safety)
    {
        std::vector<Move> moves = match.moves();
        moves.push_back({.kind = MoveKind::Stroke,
                         .player = match.state().striker,
                         .ruling = ruling,
                         .attempt = attempt});
        match = Match(match.setup(), {}, moves);
    }
    void handOver(Attempt attempt = Attempt::Safety)
    {
        FrameState next = match.state();
        next.striker = opponentOf(next.striker);
        next.on = BallOn::Red;
        record({.next = next}, attempt);
    }
    void score(int points) { record({.next = match.state(), .points = points}, Attempt::Pot); }

    std::vector<Call> calls() const { return callsAfter(match.setup(), match.moves()); }
    std::optional<Visit> visit() const { return visitEndedBy(match.setup(), match.moves()); }
    std::vector<Reaction> reactions() const { return reactionsTo(match.setup(), match.moves()); }
    std::vector<Moment> moments() const
    {
        std::vector<Moment> all;
        std::ranges::transform(reactions(), std::back_inserter(all), &Reaction::moment);
        return all;
    }

    Match match{setupFor(official)};
};

TEST_F(BeforeACrowd, TheWarningComesOnceTheBallsAreReplacedAfterASecondMiss)
{
    begin(lastRed());
    hitNothing();
    EXPECT_THAT(calls(), ElementsAre(Call::FoulAndMiss));
    submit(match, Option::Replace);
    EXPECT_THAT(calls(), IsEmpty());
    hitNothing();
    submit(match, Option::Replace);
    EXPECT_THAT(calls(), ElementsAre(Call::MissWarning));
}

TEST_F(BeforeACrowd, AFreeBallIsCalledWithItsFoulAndOnlyThen)
{
    FrameState state = lastRed();
    state.balls.place(pinkBall, {1.25, 0.44});
    begin(state);
    hitNothing();
    EXPECT_THAT(calls(), ElementsAre(Call::FoulAndMiss, Call::FreeBall));
    submit(match, Option::Play);
    EXPECT_THAT(calls(), IsEmpty());
}

TEST_F(BeforeACrowd, ATouchingBallIsCalled)
{
    FrameState state = lastRed();
    state.balls.place(Ball::White, state.balls[red(1)] - Vec2{ballDiameter, 0});
    begin(state);
    handOver();
    EXPECT_THAT(calls(), ElementsAre(Call::TouchingBall));
}

TEST_F(BeforeACrowd, TouchingABallThatIsNotOnIsNotCalled)
{
    FrameState state = lastRed();
    state.balls.place(Ball::White, state.balls[pinkBall] - Vec2{ballDiameter, 0});
    begin(state);
    handOver();
    EXPECT_THAT(calls(), IsEmpty());
}

TEST_F(BeforeACrowd, AFreeBallThatLeavesTheFrameOpenIsNotApplaudedAsFrameBall)
{
    FrameState state = lastRed({27, 0});
    state.freeBall = true;
    begin(state);
    record({.next = lastRed({28, 0}), .points = 1}, Attempt::Pot);
    EXPECT_THAT(moments(), IsEmpty());
}

TEST_F(BeforeACrowd, SeventyFiveIsAMaximumWithSixReds)
{
    begin(lastRed(), sixReds);
    score(68);
    score(7);
    EXPECT_THAT(moments(), ElementsAre(Moment::Maximum));
}

TEST_F(BeforeACrowd, FrameBallIsTheLeastPotThatLeavesTooFewPoints)
{
    EXPECT_EQ(frameBall(*official, lastRed({26, 0})), std::nullopt) << "27 ahead with 27 left is only a tie";
    EXPECT_EQ(frameBall(*official, lastRed({27, 0})), BallOn::Red);
    EXPECT_EQ(frameBall(*official, lastRed({36, 0})), std::nullopt) << "The frame is safe already";
    EXPECT_EQ(frameBall(*solo, lastRed({27, 0})), std::nullopt);
    FrameState onAColour = lastRed({31, 0});
    onAColour.on = BallOn::AnyColour;
    EXPECT_EQ(frameBall(*official, onAColour), BallOn::Blue);
}

TEST_F(BeforeACrowd, FrameBallIsCalledOnceAndItsPotLeavesSnookersRequired)
{
    FrameState state = lastRed({30, 0});
    state.striker = 1;
    begin(state);
    handOver();
    EXPECT_THAT(calls(), ElementsAre(Call::FrameBall));
    handOver();
    handOver();
    EXPECT_THAT(calls(), IsEmpty());

    send(red(1));
    EXPECT_THAT(calls(), ElementsAre(Call::SnookersRequired));
    EXPECT_THAT(moments(), ElementsAre(Moment::FrameBall));
    handOver();
    EXPECT_THAT(calls(), ElementsAre(Call::SnookersRequired)) << "For the player who needs them";
    handOver();
    handOver();
    EXPECT_THAT(calls(), IsEmpty());
}

TEST_F(BeforeACrowd, TheShootOutsShorterClockIsCalledOnceAndNotForTheLastSeconds)
{
    FrameState state = lastRed();
    state.elapsed = 280;
    begin(state, shootOut);
    for (const double elapsed : {295, 304, 320, 596}) {
        state.elapsed = elapsed;
        record({.next = state});
        EXPECT_EQ(calls(), elapsed == 304 ? std::vector{Call::ShorterClock} : std::vector<Call>()) << elapsed;
    }
}

TEST_F(BeforeACrowd, AVisitIsSummedUpWhenItEnds)
{
    begin(lastRed());
    score(1);
    score(7);
    EXPECT_EQ(visit(), std::nullopt);
    handOver(Attempt::LongPot);
    EXPECT_EQ(visit(), (Visit{0, 8, Visit::End::MissedLongPot}));
    hitNothing();
    EXPECT_EQ(visit(), (Visit{1, 0, Visit::End::Foul}));
    submit(match, Option::Play);
    EXPECT_EQ(visit(), std::nullopt);
    score(6);
    record({.next = match.state(), .points = 7, .end = FrameEnd{Ending::LastBlack, 0}}, Attempt::Pot);
    EXPECT_EQ(visit(), (Visit{0, 13, Visit::End::Finish}));
    EXPECT_THAT(moments(), testing::Contains(Moment::FrameWon));
}

TEST_F(BeforeACrowd, TheBreakOffIsTheFirstVisitEvenAfterALag)
{
    match = Match(setupFor(shootOut));
    for (const double speed : {1.5, 1.6}) {
        submit(match, Play{{.speed = speed}});
        EXPECT_EQ(visit(), std::nullopt);
    }
    submit(match, Option::Play);
    handOver();
    EXPECT_EQ(visit().value().end, Visit::End::BreakOff);
    handOver();
    EXPECT_EQ(visit().value().end, Visit::End::Safety);
}

TEST_F(BeforeACrowd, TheVisitsOfAnyGameHoldEveryBreak)
{
    for (const Game* game : {official, casual, solo, sixReds}) {
        const Match played = playedOut(setupFor(game));
        std::vector<int> visits;
        for (std::size_t count = 1; count <= played.moves().size(); ++count) {
            const std::optional<Visit> ended =
                visitEndedBy(played.setup(), std::span(played.moves()).first(count));
            if (ended && ended->points > 0) {
                visits.push_back(ended->points);
            }
        }
        std::vector<int> breaks;
        std::ranges::transform(breaksIn(played.moves()), std::back_inserter(breaks), &Break::points);
        EXPECT_EQ(visits, breaks) << game->info().key;
    }
}

TEST_F(BeforeACrowd, ALongPotIsApplaudedAsItDropsAndAShortOneIsNot)
{
    begin(lastRed());
    send(red(1));
    ASSERT_EQ(match.lastMove().ruling.points, 1);
    EXPECT_THAT(moments(), IsEmpty());

    begin({.balls = {{Ball::White, {-0.6, -0.3}}, {red(1), {1.2, 0.55}}, {yellowBall, spotOf(yellowBall)}}});
    send(red(1), 0, 2);
    const std::vector<Impact>& impacts = match.lastMove().timeline.impacts;
    const auto pot = std::ranges::find(impacts, ImpactKind::Pot, &Impact::kind);
    ASSERT_NE(pot, impacts.end());
    EXPECT_THAT(reactions(), ElementsAre(Reaction{Moment::LongPot, pot->time}));
}

TEST_F(BeforeACrowd, OnlyAMissInTheJawsIsANearOne)
{
    const FrameState state{
        .balls = {{Ball::White, {0.7, -0.1}}, {red(1), {1.1, 0.2}}, {yellowBall, spotOf(yellowBall)}}};
    for (const double degrees : {3.5, 9.0}) {
        begin(state);
        send(red(1), degrees);
        ASSERT_EQ(visit(), (Visit{0, 0, Visit::End::MissedPot})) << degrees;
        EXPECT_EQ(moments(), degrees < 4 ? std::vector{Moment::NearMiss} : std::vector<Moment>());
    }
}

TEST_F(BeforeACrowd, ASnookerAndTheEscapeFromItAreApplauded)
{
    begin(lastRed());
    FrameState hidden = lastRed();
    hidden.striker = 1;
    hidden.balls.place(Ball::White, {0.9, 0.6});
    hidden.balls.place(red(1), {-0.3, 0.6});
    hidden.balls.place(pinkBall, {0.3, 0.6});
    record({.next = hidden});
    EXPECT_THAT(moments(), ElementsAre(Moment::Snooker));
    EXPECT_EQ(visit(), (Visit{0, 0, Visit::End::Snooker}));

    Shot offTheCushion{.angle = 145, .speed = 1.2};
    while (playStroke(match.equipment(), match.setup().rules, hidden, {offTheCushion}).ruling.foul) {
        offTheCushion.angle += 0.5;
    }
    submit(match, Play{offTheCushion});
    EXPECT_THAT(moments(), ElementsAre(Moment::Escape));
}

TEST_F(BeforeACrowd, AnInOffAndTheEndOfAGoodBreakDrawAGroan)
{
    begin(lastRed());
    submit(match, Play{{.angle = bearing(Vec2{halfLength, -halfWidth} - match.state().balls[Ball::White]),
                        .speed = 2}});
    EXPECT_THAT(moments(), ElementsAre(Moment::InOff));

    begin(lastRed());
    score(24);
    handOver(Attempt::Pot);
    EXPECT_THAT(moments(), ElementsAre(Moment::CostlyMiss));
}

TEST_F(BeforeACrowd, ACenturyIsCheeredOnceAndIsAmongTheHighlights)
{
    begin(lastRed());
    handOver();
    for (const int points : {40, 1, 58, 1}) {
        score(points);
    }
    EXPECT_THAT(moments(), ElementsAre(Moment::Century));
    score(7);
    EXPECT_THAT(moments(), IsEmpty());
    handOver();
    handOver();
    EXPECT_THAT(highlightsOf(match.setup(), match.moves()), ElementsAre(2, 4, 5, 6, 8));
}

} // namespace
} // namespace snooker::test
