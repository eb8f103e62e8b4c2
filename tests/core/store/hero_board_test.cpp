#include "tests/core/store/fixtures.h"
#include "tests/support/players.h"

namespace snooker::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

class Heroes : public TablesTest {
protected:
    ProfileId add(const QString& name)
    {
        const Profile profile = Profile::named(ProfileId{freshId()}, name);
        profiles.save(profile);
        return profile.id;
    }
    Score enter(ProfileId person, int points)
    {
        const ScoreId id{freshId()};
        board.enterScore(id, list, person, points);
        return board.scoresOf(id).at(0);
    }
    QStringList namesOnTheList()
    {
        QStringList names;
        for (const Score& score : board.top(list, 10)) {
            names << score.hero.name;
        }
        return names;
    }
    static MatchSetup against(Level level)
    {
        MatchSetup setup = setupFor(official);
        setup.players[1] = {.computer = Computer{level}};
        return setup;
    }

    const Board list{"test"};
};

TEST_F(Heroes, EachDisciplineHasItsOwnRatingsAndBreaks)
{
    const Discipline& six = sixReds->info().discipline;
    saved(wonBy(0));
    const Match match = saved(playedOut(setupFor(sixReds))).match;
    EXPECT_EQ(board.standings().at(0).matches, (Tally{1, 1}));
    EXPECT_EQ(board.standings({}, six).at(0).matches, (Tally{1, 1}));
    EXPECT_THAT(board.standings({}, shootOut->info().discipline), IsEmpty());

    EXPECT_THAT(board.top(Board::breaks(), 10), IsEmpty());
    EXPECT_THAT(board.top(Board::breaks(six), 10), testing::Not(IsEmpty()));
    EXPECT_EQ(board.career(ann), Statistics{});
    EXPECT_EQ(board.career(ann, six), statisticsOf(match.moves(), 0));
}

TEST_F(Heroes, EqualScoresRankByWhoWasFirstAndNamesStayText)
{
    const QString awkward = "x'); DROP TABLE scores;-- <b>%1 丁 🎱";
    const ProfileId first = add("Ann");
    enter(first, 30);
    enter(add("Bo"), 50);
    const Score last = enter(add(awkward), 30);
    EXPECT_EQ(last.rank, 3);
    EXPECT_TRUE(last.personalBest);
    EXPECT_THAT(namesOnTheList(), ElementsAre("Bo", "Ann", awkward));
    EXPECT_FALSE(enter(first, 30).personalBest);
}

TEST_F(Heroes, AWinWithAHeadStartCountsButMovesNoRatingAndBeatsNoLevel)
{
    MatchSetup setup = against(Level::Champion);
    setup.players[0].handicap = 98;
    saved(wonBy(0, setup));
    const Standing standing = board.standings().at(0);
    EXPECT_EQ(standing.matches, (Tally{1, 1}));
    EXPECT_EQ(standing.rating, Ratings::initial);
    EXPECT_EQ(standing.againstLevel.back(), Tally{});
}

TEST_F(Heroes, AStandingHasEveryRatingAndEveryRival)
{
    for (const Match& match : {wonBy(1, against(Level::Club)), wonBy(0), wonBy(0), wonBy(1)}) {
        saved(match);
    }
    const std::vector<Standing> standings = board.standings();
    const Standing& annAlone =
        *std::ranges::find(standings, ann, [](const Standing& each) { return each.hero.id; });
    ASSERT_THAT(annAlone.ratings, SizeIs(5));
    EXPECT_EQ(annAlone.ratings[1], 1484);
    EXPECT_EQ(annAlone.ratings.back(), annAlone.rating);
    ASSERT_THAT(annAlone.rivals, SizeIs(2));
    EXPECT_EQ(std::get<Hero>(annAlone.rivals[0].opponent).name, "Bo");
    EXPECT_EQ(annAlone.rivals[0].matches, (Tally{2, 3}));
    EXPECT_EQ(std::get<Level>(annAlone.rivals[1].opponent), Level::Club);
}

TEST_F(Heroes, ARatingChangeIsThatOfItsOwnGameWhateverCameAfter)
{
    const MatchId first = saved(wonBy(1)).origin;
    const MatchId second = saved(wonBy(1)).origin;
    const MatchId third = saved(wonBy(0)).origin;
    const std::vector<RatingChange> changes = board.ratingChanges(first);
    ASSERT_THAT(changes, SizeIs(2));
    EXPECT_EQ(changes[0].hero.id, bo);
    EXPECT_EQ(changes[0].after, 1516);
    EXPECT_EQ(changes[1].after, 1484);
    EXPECT_FALSE(changes[0].isPeak);
    EXPECT_EQ(board.ratingChanges(second).at(0).before, 1516);
    EXPECT_TRUE(board.ratingChanges(second).at(0).isPeak);
    EXPECT_FALSE(board.ratingChanges(third).at(0).isPeak);
}

TEST_F(Heroes, AHeadStartOrAWinWithHelpChangesNoRating)
{
    MatchSetup uneven = setupFor(official);
    uneven.players[0].handicap = 7;
    EXPECT_THAT(board.ratingChanges(saved(wonBy(0, uneven)).origin), IsEmpty());
    Match helped = wonBy(0);
    helped.noteAids(0, {.hints = true});
    const std::vector<RatingChange> changes = board.ratingChanges(saved(helped).origin);
    ASSERT_THAT(changes, SizeIs(1));
    EXPECT_EQ(changes[0].hero.id, bo);
}

TEST_F(Heroes, TheLatestResultNamesItsList)
{
    const QDateTime now = QDateTime::currentDateTime();
    EXPECT_EQ(board.latest(), std::nullopt);
    games.save({wonBy(0, setupFor(sixReds))}, now.addDays(-1));
    EXPECT_EQ(board.latest(), Board::ratings(sixReds->info().discipline));
    enter(ann, 5);
    EXPECT_EQ(board.latest(), list);
    games.save({playedOut(setupFor(solo))}, now.addDays(1));
    EXPECT_EQ(board.latest(), Board::runs(*solo, TablePreset::Club));
    Match givenUp(setupFor(solo));
    submit(givenUp, Notice::ConcedeMatch);
    games.save({givenUp}, now.addDays(2));
    EXPECT_EQ(board.latest(), Board::matches());
}

TEST_F(Heroes, StandingsCountWinsRatingsAndLevels)
{
    Match guided = wonBy(0);
    guided.noteAids(0, {GuideLevel::Ghost});
    for (const Match& match :
         {guided, wonBy(0, against(Level::Amateur)), wonBy(1, against(Level::Amateur)), wonBy(0)}) {
        saved(match);
    }
    const std::vector<Standing> standings = board.standings();
    ASSERT_THAT(standings, SizeIs(2));
    EXPECT_EQ(standings[0].hero.name, "Ann");
    EXPECT_EQ(standings[0].matches, (Tally{3, 4}));
    EXPECT_EQ(standings[0].againstLevel[1], (Tally{1, 2}));
    EXPECT_EQ(standings[1].matches, (Tally{0, 2}));
    EXPECT_LT(standings[1].rating, Ratings::initial);
    EXPECT_EQ(board.standings(GuideLevel::Ghost).at(0).matches, (Tally{1, 1}));
    EXPECT_THAT(games.finished(10, bo), SizeIs(2));
}

TEST_F(Heroes, HelpCostsAWinItsRatingButNeverExcusesALoss)
{
    for (const int winner : {0, 1}) {
        Match match = wonBy(winner, against(Level::Club));
        match.noteAids(0, {.hints = true});
        saved(match);
    }
    EXPECT_EQ(board.standings().at(0).matches, (Tally{0, 1}));
    EXPECT_EQ(board.standings().at(0).rating, 1484);
}

TEST_F(Heroes, AHelpedWinOverAPersonGainsNothing)
{
    Match match = wonBy(0);
    match.noteAids(0, {GuideLevel::Paths});
    saved(match);
    saved(playedOut(setupFor(solo)));
    const std::vector<Standing> standings = board.standings();
    EXPECT_EQ(standings.at(0).rating, Ratings::initial);
    EXPECT_EQ(standings.at(0).matches, Tally{});
    EXPECT_EQ(standings.at(1).matches, (Tally{0, 1}));
}

TEST_F(Heroes, ClearingKeepsProfilesUnfinishedGamesAndDrillBests)
{
    saved(wonBy(0));
    saved(begun());
    enter(ann, 7);
    for (const int points : {3, 5, 4}) {
        board.enterDrill("stun", ann, points);
    }
    board.clear();
    EXPECT_THAT(board.standings(), IsEmpty());
    EXPECT_THAT(games.finished(10), IsEmpty());
    EXPECT_THAT(namesOnTheList(), IsEmpty());
    EXPECT_THAT(games.unfinished(), SizeIs(1));
    EXPECT_EQ(board.drillBests(ann).value("stun"), 5);
}

TEST_F(Heroes, NamesThatDifferOnlyInCaseFormOrAGuestsLanguageAreOnePerson)
{
    for (const auto& [first, second] :
         std::initializer_list<std::pair<QString, QString>>{{"Ann", "aNN"},
                                                            {"Zoë", "ZOE\u0308"},
                                                            {"Straße", "STRASSE"},
                                                            {"Ｃｙ Ｄ", "cy  d"},
                                                            {"Player 1", "球员 1"}}) {
        const ProfileId one = add(first);
        const ProfileId other = add(second);
        EXPECT_EQ(profiles.all().find(other)->id, one) << first.toStdString();
    }
    const ProfileId unaccented = add("Zoe");
    EXPECT_EQ(profiles.all().find(unaccented)->id, unaccented);
}

TEST_F(Heroes, ANewNameShowsEverywhereAndAnOlderVersionOfTheProfileDoesNotUndoIt)
{
    const MatchId game = saved(wonBy(0)).origin;
    enter(ann, 7);
    const Profile before = *profiles.all().find(ann);
    Profile renamed = before;
    renamed.name = "Annie";
    renamed.touch();
    profiles.save(renamed);
    profiles.save(before);
    EXPECT_EQ(board.standings().at(0).hero.name, "Annie");
    EXPECT_EQ(games.finished(1).at(0).setup.players[0].name, "Annie");
    EXPECT_EQ(games.load(game).match.setup().players[0].name, "Annie");
    EXPECT_THAT(namesOnTheList(), ElementsAre("Annie"));
}

TEST_F(Heroes, AMergerAddsUpTwoRecordsAndNobodyHasBeatenThemselves)
{
    MatchSetup bos = against(Level::Club);
    bos.players[0] = {.name = "Bo", .profile = bo};
    for (const Match& match : {wonBy(0), wonBy(0, against(Level::Club)), wonBy(1, bos)}) {
        saved(match);
    }
    board.enterDrill("stun", ann, 2);
    board.enterDrill("stun", bo, 4);
    profiles.merge(bo, ann);
    ASSERT_THAT(board.standings(), SizeIs(1));
    EXPECT_EQ(board.standings()[0].matches, (Tally{1, 2}));
    EXPECT_EQ(board.drillBests(ann).value("stun"), 4);
    EXPECT_THAT(games.finished(10, ann), SizeIs(3));
}

TEST_F(Heroes, RemovingSomeoneLeavesTheirOpponentsRecordAsItWas)
{
    for (const Match& match : {wonBy(1), wonBy(0, against(Level::Club)), begun(solo)}) {
        saved(match);
    }
    enter(ann, 7);
    profiles.remove(ann);
    ASSERT_THAT(board.standings(), SizeIs(1));
    EXPECT_EQ(board.standings()[0].rating, 1516);
    EXPECT_THAT(games.finished(10), SizeIs(1));
    EXPECT_THAT(games.unfinished(), IsEmpty());
    EXPECT_THAT(namesOnTheList(), IsEmpty());
    const ProfileId newcomer = add("Ann");
    EXPECT_EQ(profiles.all().find(newcomer)->id, newcomer);
}

} // namespace
} // namespace snooker::test
