#include "core/store/hero_board.h"
#include "tests/support/cases.h"
#include "tests/support/players.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace snooker::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

class Store : public testing::Test {
protected:
    SavedGame saved(Match match)
    {
        SavedGame game{std::move(match), {}, 0};
        games.save(game);
        return game;
    }
    static Match begun(RuleSet rules = RuleSet::Official)
    {
        Match match(setupFor(rules));
        match.play({.shot = {.speed = 3}});
        return match;
    }
    static Match wonBy(int winner, MatchSetup setup = setupFor(RuleSet::Official))
    {
        Match match(std::move(setup));
        match.concedeMatch(opponentOf(winner));
        return match;
    }
    std::optional<StoreError::Cause> failureOfReading()
    {
        try {
            games.unfinished();
        } catch (const StoreError& error) {
            return error.cause();
        }
        return std::nullopt;
    }

    int argc = 0;
    QCoreApplication application{argc, nullptr}; // Qt Sql loads its driver through it.
    QTemporaryDir folder;
    QString path = folder.filePath("new folder/games.sqlite");
    Database database{path};
    GameStore games{database};
    HeroBoard board{database};
};

TEST_F(Store, AGameResumesExactlyAfterEveryMove)
{
    MatchSetup setup = setupFor(RuleSet::Official, 5);
    setup.reds = 6;
    SavedGame game{Match(setup), {}, 0};
    std::mt19937_64 random(5);
    for (int i = 0; i < 25; ++i) {
        makeRandomMove(game.match, random);
        games.save(game);
        Database restarted(path);
        const Match resumed = GameStore(restarted).load(*game.id).match;
        ASSERT_EQ(resumed.lastMove().ruling, game.match.lastMove().ruling);
        ASSERT_EQ(resumed.nextSeed(), game.match.nextSeed());
    }
    EXPECT_THAT(games.unfinished(), SizeIs(1));
}

TEST_F(Store, AFinishedGameEntersTheBoardOnce)
{
    SavedGame game = saved(playedOut(setupFor(RuleSet::Solo)));
    games.save(game);
    SavedGame reopened = games.load(*game.id);
    games.save(reopened);
    const std::vector<Score> scores = board.top(Board::solo(TablePreset::Club), 10);
    ASSERT_THAT(scores, SizeIs(1));
    EXPECT_EQ(scores[0].points, game.match.state().scores[0]);
    EXPECT_THAT(board.top(Board::solo(TablePreset::Classic), 10), IsEmpty());
    EXPECT_EQ(board.top(Board::breaks(), 10).at(0).points, statisticsOf(game.match.moves(), 0).highestBreak);
    EXPECT_EQ(board.career(board.standings().at(0).player), statisticsOf(game.match.moves(), 0));
    EXPECT_THAT(games.unfinished(), IsEmpty());
}

TEST_F(Store, AFailedSaveStoresNothingAndIsMadeUpLater)
{
    SavedGame game = saved(begun());
    game.match.concedeMatch(1);
    database.run("CREATE TRIGGER jam BEFORE INSERT ON results BEGIN SELECT raise(ABORT, 'full'); END");
    EXPECT_THROW(games.save(game), StoreError);
    EXPECT_THAT(games.load(*game.id).match.moves(), SizeIs(2));
    database.run("DROP TRIGGER jam");
    games.save(game);
    EXPECT_THAT(games.finished(10), SizeIs(1));
    EXPECT_THAT(games.unfinished(), IsEmpty());
}

TEST_F(Store, TwoCopiesPlayingOnInOneGameBothKeepTheirs)
{
    SavedGame first = saved(begun(RuleSet::Casual));
    Database other(path);
    SavedGame second = GameStore(other).load(*first.id);
    first.match.play({.shot = {.angle = 10}});
    second.match.play({.shot = {.angle = 200}});
    games.save(first);
    GameStore(other).save(second);
    EXPECT_EQ(games.load(*first.id).match.state(), first.match.state());
    EXPECT_EQ(games.load(*second.id).match.state(), second.match.state());
}

TEST_F(Store, EqualScoresRankByWhoWasFirstAndNamesStayText)
{
    const Board list{"test"};
    const QString awkward = "Robert'); DROP TABLE scores;-- <b>%1 丁俊晖 🎱";
    board.enterScore(list, "Ann", 30);
    board.enterScore(list, "Bo", 50);
    EXPECT_EQ(board.enterScore(list, "  " + awkward + ' ', 30).rank, 3);
    const auto named = [](const QString& name) { return testing::Field(&Score::name, name); };
    EXPECT_THAT(board.top(list, 10), ElementsAre(named("Bo"), named("Ann"), named(awkward)));
}

TEST_F(Store, AWinWithAHeadStartCountsButMovesNoRatingAndBeatsNoLevel)
{
    MatchSetup setup = setupFor(RuleSet::Official);
    setup.players[0].handicap = 98;
    setup.players[1] = {.computer = Computer{Level::Champion}};
    saved(wonBy(0, setup));
    const Standing standing = board.standings().at(0);
    EXPECT_EQ(standing.matches, (Tally{1, 1}));
    EXPECT_EQ(standing.rating, Ratings::initial);
    EXPECT_EQ(standing.againstLevel.back(), Tally{});
}

TEST_F(Store, StandingsCountWinsRatingsAndLevels)
{
    MatchSetup againstComputer = setupFor(RuleSet::Official);
    againstComputer.players[1] = {.computer = Computer{Level::Amateur}};
    Match hinted = wonBy(1);
    hinted.noteHint();
    Match guided = wonBy(0);
    guided.noteGuide(GuideLevel::Ghost);
    for (const Match& match :
         {guided, wonBy(0, againstComputer), wonBy(1, againstComputer), wonBy(0), hinted}) {
        saved(match);
    }

    const std::vector<Standing> standings = board.standings();
    ASSERT_THAT(standings, SizeIs(2));
    EXPECT_EQ(standings[0].name, "Ann");
    EXPECT_EQ(standings[0].matches, (Tally{3, 4}));
    EXPECT_EQ(standings[0].againstLevel[1], (Tally{1, 2}));
    EXPECT_EQ(standings[1].matches, (Tally{0, 2}));
    EXPECT_LT(standings[1].rating, Ratings::initial);
    EXPECT_EQ(board.standings(GuideLevel::Ghost).at(0).matches, (Tally{1, 1}));
    EXPECT_THAT(games.finished(10, standings[1].player), SizeIs(3));
}

TEST_F(Store, ClearingKeepsUnfinishedGamesAndDrillBests)
{
    saved(wonBy(0));
    saved(begun());
    for (const int points : {3, 5, 4}) {
        board.enterDrill("stun", "Ann", points);
    }
    board.clear();
    EXPECT_THAT(board.standings(), IsEmpty());
    EXPECT_THAT(games.finished(10), IsEmpty());
    EXPECT_THAT(games.unfinished(), SizeIs(1));
    EXPECT_EQ(board.drillBests("Ann").value("stun"), 5);
}

TEST_F(Store, ADamagedFileIsSetAsideAndTheBackupRestored)
{
    {
        Database earlier(path);
        SavedGame game{begun(), {}, 0};
        GameStore(earlier).save(game);
        earlier.backUp();
    }
    const QByteArray garbage(4096, 'x');
    writeFile(path, garbage);
    ASSERT_EQ(failureOfReading(), StoreError::Cause::Damaged);
    EXPECT_EQ(readFile(database.setAside()), garbage);
    ASSERT_TRUE(database.backupTime());
    database.restoreBackup();
    EXPECT_THAT(games.unfinished(), SizeIs(1));
}

TEST_F(Store, StartingAfreshKeepsTheOldBackupAndDoesNotMixGamesThatShareAnId)
{
    SavedGame before = saved(begun(RuleSet::Casual));
    database.backUp();
    EXPECT_TRUE(QFile::exists(database.setAside() + ".backup"));
    const SavedGame other = saved(begun(RuleSet::Solo));
    ASSERT_EQ(other.id, before.id);
    before.match.concedeMatch(0);
    games.save(before);
    EXPECT_EQ(games.load(*other.id).match.state(), other.match.state());
    EXPECT_EQ(games.load(*before.id).match.winner(), 1);
}

TEST_F(Store, AFileFromANewerVersionIsLeftUntouched)
{
    Database(path).run("PRAGMA user_version = 99");
    const QByteArray before = readFile(path);
    EXPECT_EQ(failureOfReading(), StoreError::Cause::Newer);
    EXPECT_THROW(saved(begun()), StoreError);
    EXPECT_EQ(readFile(path), before);
}

TEST_F(Store, AVersionOneDatabaseStillOpens)
{
    writeFile(folder.filePath("v1.sqlite"), readFile(dataPath("v1/games.sqlite")));
    Database old(folder.filePath("v1.sqlite"));
    GameStore oldGames(old);
    EXPECT_EQ(HeroBoard(old).standings().at(0).name, "Ann");
    EXPECT_EQ(oldGames.load(oldGames.finished(1).at(0).id).match.winner(), 0);
    EXPECT_EQ(oldGames.load(oldGames.unfinished().at(0).id).match.moves().size(), 2);
}

} // namespace
} // namespace snooker::test
