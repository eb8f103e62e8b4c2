#include "core/formats/match_json.h"
#include "tests/core/store/fixtures.h"
#include "tests/support/players.h"

namespace snooker::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

class Saving : public TablesTest {
protected:
    /// As each of some copies of the program would continue it.
    std::vector<SavedMatch> soloWithOneStrokeLeft(int copies)
    {
        Match match(setupFor(solo));
        while (match.state().strokesLeft > 1) {
            submit(match, Play{.shot = {.speed = 0.1}});
        }
        return std::vector(copies, games.load(saved(match).origin));
    }
    std::vector<Score> soloScores() { return board.top(Board::runs(*solo, TablePreset::Club), 10); }
};

TEST_F(Saving, AGameResumesExactlyAfterEveryMove)
{
    MatchSetup setup = setupFor(official, 5);
    setup.rules.reds = 6;
    setup.bestOf = 5;
    SavedMatch game{Match(setup)};
    std::mt19937_64 random(5);
    for (int i = 1; i <= 25; ++i) {
        if (i % 10 == 0) {
            submit(game.match, Notice::ConcedeFrame, i / 10 % 2);
        } else {
            makeRandomMove(game.match, random);
        }
        games.save(game);
        const Match resumed = games.load(game.origin).match;
        ASSERT_EQ(resumed.lastMove().ruling, game.match.lastMove().ruling);
        ASSERT_EQ(resumed.nextSeed(), game.match.nextSeed());
    }
    EXPECT_THAT(games.unfinished(), SizeIs(1));
}

TEST_F(Saving, AFinishedGameEntersTheBoardOnce)
{
    const SavedMatch game = saved(playedOut(setupFor(solo)));
    games.save(game);
    games.save(games.load(game.origin));
    ASSERT_THAT(soloScores(), SizeIs(1));
    EXPECT_EQ(soloScores()[0].points, game.match.state().scores[0]);
    EXPECT_THAT(board.top(Board::runs(*solo, TablePreset::Classic), 10), IsEmpty());
    const Statistics figures = statisticsOf(game.match.moves(), 0);
    EXPECT_EQ(board.top(Board::breaks(), 10).at(0).points, figures.highestBreak);
    EXPECT_EQ(board.career(ann).pots, figures.pots);
    EXPECT_EQ(board.career(ann).safeties, Tally{});
    EXPECT_THAT(games.unfinished(), IsEmpty());
}

TEST_F(Saving, GamesThatEndInTheSameMillisecondKeepTheirOwnScores)
{
    constexpr int count = 400; // Enough for the ids of some scores to meet.
    Match match = soloWithOneStrokeLeft(1).front().match;
    submit(match, Play{});
    const Match lastStroke(match.setup(), {},
                           {{.ruling = {.next = match.moves()[24].ruling.next}}, match.lastMove()});
    const QDateTime time = QDateTime::currentDateTime();
    database.transaction([&] {
        for (int id = 1; id <= count; ++id) {
            games.save({lastStroke, MatchId{id}}, time);
        }
    });
    EXPECT_THAT(board.top(Board::runs(*solo, TablePreset::Club), count), SizeIs(count));
}

TEST_F(Saving, AFailedSaveStoresNothingAndIsMadeUpLater)
{
    SavedMatch game = saved(begun());
    submit(game.match, Notice::ConcedeMatch, 1);
    database.run("CREATE TRIGGER jam BEFORE INSERT ON results BEGIN SELECT raise(ABORT, 'full'); END");
    EXPECT_THROW(games.save(game), StoreError);
    EXPECT_THAT(games.load(game.origin).match.moves(), SizeIs(2));
    database.run("DROP TRIGGER jam");
    games.save(game);
    EXPECT_THAT(games.finished(10), SizeIs(1));
    EXPECT_THAT(games.unfinished(), IsEmpty());
}

TEST_F(Saving, TheRemovalOfTheJournalIsSynced)
{
    constexpr int extra = 3;
    saved(begun());
    EXPECT_EQ(database.value("PRAGMA journal_mode"), "delete");
    EXPECT_EQ(database.value("PRAGMA synchronous"), extra);
}

TEST_F(Saving, AFrameTakesUnderHalfTheRoomOfItsJson)
{
    const qint64 empty = QFileInfo(database.path()).size();
    SavedMatch game{Match(setupFor(official))};
    for (std::mt19937_64 random(1); !game.match.isOver(); games.save(game)) {
        makeRandomMove(game.match, random);
    }
    writeMatchFile(folder.filePath("frame.snooker"), game.match);
    EXPECT_LT(QFileInfo(database.path()).size() - empty,
              QFileInfo(folder.filePath("frame.snooker")).size() / 2);
}

TEST_F(Saving, CopiesThatPartEachKeepTheirGameButOnlyTheFirstCounts)
{
    std::vector<SavedMatch> copies = soloWithOneStrokeLeft(3);
    for (double angle = 0; SavedMatch& copy : copies) {
        submit(copy.match, Play{.shot = {.angle = angle += 10}});
        games.save(copy);
        const MatchSummary stored = games.find(copy).value();
        EXPECT_EQ(games.load(stored.id).match.state(), copy.match.state());
        EXPECT_EQ(stored.ranked, angle == 10);
        EXPECT_EQ(stored.isCopy, angle != 10);
    }
    EXPECT_THAT(games.finished(10), SizeIs(3));
    EXPECT_THAT(soloScores(), SizeIs(1));
}

TEST_F(Saving, AMatchResignedInTwoCopiesMovesTheRatingsOnce)
{
    for (const int resigner : {1, 0}) {
        board.clear();
        SavedMatch first = saved(begun());
        SavedMatch second = games.load(first.origin);
        submit(first.match, Notice::ConcedeMatch, 1);
        submit(second.match, Notice::ConcedeMatch, resigner);
        games.save(first);
        games.save(second);
        EXPECT_EQ(board.standings().at(0).rating, 1516);
        EXPECT_EQ(board.standings().at(0).matches, (Tally{1, 1}));
    }
}

TEST_F(Saving, AGameDiscardedInOneCopyGoesOnUnrankedInAnother)
{
    SavedMatch game = soloWithOneStrokeLeft(1).front();
    games.discard(game.origin);
    submit(game.match, Play{});
    games.save(game);
    EXPECT_THAT(games.finished(10), ElementsAre(testing::Field(&MatchSummary::ranked, false)));
}

TEST_F(Saving, AHintInOneCopyUnranksTheGameThatAnotherFinishes)
{
    std::vector<SavedMatch> copies = soloWithOneStrokeLeft(2);
    copies[0].match.noteAids(0, {.hints = true});
    games.save(copies[0]);
    submit(copies[1].match, Play{});
    games.save(copies[1]);
    EXPECT_TRUE(games.finished(10).at(0).aids[0].hints);
    EXPECT_THAT(soloScores(), IsEmpty());
}

TEST_F(Saving, AHintThatIsSavedLateCountsOnlyIfItWasSeenBeforeTheEnd)
{
    std::vector<SavedMatch> copies = soloWithOneStrokeLeft(2);
    const QDateTime end = QDateTime::currentDateTime();
    submit(copies[1].match, Play{});
    games.save(copies[1], end);
    copies[0].match.noteAids(0, {.hints = true});
    games.save(copies[0], end.addSecs(1));
    EXPECT_THAT(soloScores(), SizeIs(1));
    games.save(copies[0], end.addSecs(-1));
    EXPECT_THAT(soloScores(), IsEmpty());
    EXPECT_THAT(games.finished(10), SizeIs(1));
}

TEST_F(Saving, AMatchThatWouldCountCannotBeDiscardedButCanBeResigned)
{
    Match hinted = begun();
    hinted.noteAids(0, {.hints = true});
    const MatchId id = saved(hinted).origin;
    games.discard(id);
    EXPECT_THAT(games.unfinished(), SizeIs(1));
    games.resign(id, 0);
    games.resign(id, 1);
    const MatchSummary game = games.finished(10).at(0);
    EXPECT_TRUE(game.resigned);
    EXPECT_EQ(game.winner, 1);
    EXPECT_EQ(board.standings().at(1).matches, (Tally{0, 1}));
}

} // namespace
} // namespace snooker::test
