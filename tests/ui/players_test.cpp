#include "tests/ui/window_fixture.h"
#include "ui/kit/words.h"

#include <QLineEdit>
#include <QListWidget>

namespace snooker::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Players : public WindowTest {
protected:
    void startAfresh()
    {
        window.reset();
        QDir(folder.path()).removeRecursively();
        launch();
    }
    /// Plays the last stroke of a Solo 25 as whoever has the first seat.
    void finishSolo() const
    {
        playFrom({.balls = {{Ball::White, {}}, {red(1), {0.2, 0}}}, .scores = {9, 0}, .strokesLeft = 1},
                 window->services().setupFor(Lineup::Solo));
        press(Qt::Key_Space);
        finishShot();
        waitUntil([] { return !dialogTitle().empty(); });
    }
    std::string soloBoard() const
    {
        window->showMainMenu();
        window->showHeroBoard({});
        settle();
        std::string text = visibleText();
        press(Qt::Key_Escape);
        return text;
    }
    void play(const QString& name) const
    {
        roster().seat(0, roster().enrol(name, 0).id);
        finishSolo();
        window->showMainMenu();
    }
    void openPlayer(const QString& name) const
    {
        click("Players");
        auto* list = find<QListWidget>("Players");
        list->setCurrentItem(list->findItems(name, Qt::MatchStartsWith).at(0));
    }
};

TEST_F(Players, AGuestIsAskedForANameBeforeTheFirstResultAndTheScoreIsTheirs)
{
    startAfresh();
    finishSolo();
    ASSERT_EQ(dialogTitle(), "Who is playing?");
    type("Your name", "Mei");
    click("Owl");
    click("Save");
    EXPECT_THAT(dialogTitle(), HasSubstr("Mei scores"));
    launch();
    EXPECT_EQ(roster().seated(0).picture, Picture::Owl);
    EXPECT_THAT(soloBoard(), HasSubstr("1|Mei|"));
}

TEST_F(Players, TheQuestionCanBeSkippedAndIsNotAskedAgain)
{
    startAfresh();
    finishSolo();
    click("Skip");
    launch();
    finishSolo();
    EXPECT_THAT(dialogTitle(), HasSubstr("Player 1 scores"));
}

TEST_F(Players, AGuestWhoGivesAKnownNameIsThatPerson)
{
    startAfresh();
    const ProfileId zoe = roster().enrol("Zoë", 0).id;
    finishSolo();
    type("Your name", "zoe\u0308");
    click("Save");
    EXPECT_THAT(dialogTitle(), HasSubstr("Zoë scores"));
    EXPECT_EQ(roster().seated(0).id, zoe);
}

TEST_F(Players, AGuestIsOnePersonInEveryLanguage)
{
    finishSolo();
    settings().set(&Preferences::language, Language::Chinese);
    EXPECT_EQ(nameKey(Words::name(guestName(1))), nameKey(guestName(1)));
    window->showMainMenu();
    click("单人 25 杆");
    click("开始");
    finishSolo();
    EXPECT_THAT(soloBoard(), testing::AllOf(HasSubstr("1|球员 1|"), HasSubstr("2|球员 1|")));
    EXPECT_THAT(roster().everyone(), testing::SizeIs(2));
}

TEST_F(Players, AComputerIsMarkedAndNobodyMayPoseAsOne)
{
    click("Play the computer");
    select("Opponent", "Champion");
    type("Name of player 1", "computer (Champion)");
    EXPECT_FALSE(has("Start"));
    type("Name of player 1", "Champion");
    click("Start");
    EXPECT_THAT(visibleText(), HasSubstr("Champion 0, Computer (Champion) 0"));
}

TEST_F(Players, ARenamedPlayerKeepsTheirScoresButCannotTakeAnothersName)
{
    play("Bo");
    play("Ann");
    openPlayer("Ann");
    type("Name", "BO");
    EXPECT_THAT(visibleText(), HasSubstr("merge them"));
    type("Name", "Annie");
    click("Close");
    launch();
    EXPECT_THAT(soloBoard(),
                testing::AllOf(HasSubstr("|Annie|"), HasSubstr("|Bo|"), Not(HasSubstr("|Ann|"))));
}

TEST_F(Players, TwoCanBeMergedAndOneRemoved)
{
    for (const char* name : {"Bo", "Cy", "Bob"}) {
        play(name);
    }
    openPlayer("Bob");
    click("Merge…");
    select("Merge into", "Bo");
    click("Merge");
    click("Close");
    openPlayer("Cy");
    click("Remove…");
    click("Remove");
    launch();
    EXPECT_EQ(roster().seated(0).name, "Bo");
    EXPECT_THAT(soloBoard(), testing::AllOf(HasSubstr("1|Bo|"), HasSubstr("2|Bo|"), Not(HasSubstr("Cy"))));
}

TEST_F(Players, RenamingMovesNobodyInTheList)
{
    roster().enrol("Bo", 0);
    roster().enrol("Cy", 0);
    openPlayer("Cy");
    type("Name", "Al");
    emit find<QLineEdit>("Name")->editingFinished();
    EXPECT_THAT(visibleText(), HasSubstr("Bo\nAl\n"));
}

TEST_F(Players, AfterAMergerNobodyHasBeatenThemselves)
{
    window->start(Mode::Versus);
    settle();
    click("Resign");
    click("Resign");
    roster().merge(roster().seated(1).id, roster().seated(0).id);
    click("Hero board");
    openTab("Matches");
    EXPECT_THAT(visibleText(), testing::ContainsRegex("Player 1, on both sides.*Not ranked"));
}

TEST_F(Players, ANewGameIsNeverPlayedBySomeoneWhoHasBeenRemoved)
{
    roster().seat(0, roster().enrol("Ann", 0).id);
    finishSolo();
    roster().remove(roster().seated(0).id);
    click("Play again");
    EXPECT_EQ(match().setup().players[0].profile, roster().seated(0).id);
}

TEST_F(Players, AChangeInOneCopyLeavesAnothersChangeToTheSameProfile)
{
    const Profile ann = roster().enrol("Ann", 0);
    settle();
    Profile renamed = ann;
    renamed.name = "Anna";
    renamed.touch();
    Database other(folder.filePath("data/games.sqlite"), Database::Access::Existing);
    ProfileStore(other).save(renamed);
    Profile recoloured = ann;
    recoloured.cue = CueColour::Black;
    roster().update(recoloured);
    settle();
    EXPECT_EQ(roster().findByName("Anna").value().cue, CueColour::Black);
}

TEST_F(Players, TheTwoSeatsNeverHoldOnePerson)
{
    const std::array<std::function<void()>, 4> changes{
        [&] { roster().seat(0, roster().seated(1).id); },
        [&] { roster().merge(roster().seated(0).id, roster().seated(1).id); },
        [&] { roster().merge(roster().seated(1).id, roster().seated(0).id); },
        [&] { roster().remove(roster().seated(0).id); }};
    for (const auto& change : changes) {
        change();
        launch();
        EXPECT_NE(nameKey(roster().seated(0).name), nameKey(roster().seated(1).name));
    }
}

TEST_F(Players, EachPlaysWithTheirOwnCueAndGuide)
{
    click("Players");
    click("New player…");
    type("Name", "Ann");
    click("Add");
    select("Cue", "Black");
    select("Aim guide", "Line");
    click("Play as this player");
    launch();
    for (const int striker : {0, 1}) {
        playFrom({.balls = {{Ball::White, {}}, {red(1), {1, 0}}}, .striker = striker},
                 window->services().setupFor(Lineup::Versus));
        EXPECT_EQ(panel().view().scene().cue->colour, striker == 0 ? CueColour::Black : CueColour::Red);
        EXPECT_EQ(panel().view().scene().guideLevel, striker == 0 ? GuideLevel::Line : GuideLevel::Ghost);
    }
}

} // namespace
} // namespace snooker::test
