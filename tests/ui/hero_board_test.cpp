#include "tests/support/players.h"
#include "tests/ui/window_fixture.h"
#include "ui/arcade/shark/shark_screen.h"

#include <QTabBar>
#include <QTableWidget>

namespace snooker::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class HallOfFame : public WindowTest {
protected:
    static Match wonBy(int winner, const MatchSetup& setup = setupFor(official))
    {
        Match match(setup);
        submit(match, Notice::ConcedeMatch, opponentOf(winner));
        return match;
    }
    void keep(const Match& match)
    {
        store().write([match, time = m_time = m_time.addSecs(1)](Records& records) {
            records.matches.save({match}, time);
        });
    }
    QString tab() const
    {
        const auto* tabs = front()->findChild<QTabBar*>();
        return tabs->tabText(tabs->currentIndex());
    }
    QString cellUnder(const QString& header) const
    {
        const auto* table = find<QTableWidget>(tab());
        for (int column = 0; column < table->columnCount(); ++column) {
            if (table->horizontalHeaderItem(column)->text() == header) {
                return table->item(0, column)->text();
            }
        }
        return {};
    }

private:
    QDateTime m_time = QDateTime::currentDateTime();
};

TEST_F(HallOfFame, OpensFromTheMenuAtTheLatestResult)
{
    keep(playedOut(setupFor(solo)));
    click("Hero board");
    EXPECT_EQ(tab(), "Solo 25");
    click("Close");
    keep(wonBy(1, setupFor(sixReds)));
    click("Hero board");
    EXPECT_EQ(tab(), "Players");
    EXPECT_THAT(visibleText(), HasSubstr("1|Bo|1516|"));
}

TEST_F(HallOfFame, OpensInAGameWhereThatGameCounts)
{
    keep(wonBy(0));
    for (const auto& [mode, page] :
         {std::pair(Mode::Solo, "Solo 25"), {Mode::Computer, "Players"}, {Mode::Shark, "Shark"}}) {
        window->start(mode);
        press(Qt::Key_H, Qt::ControlModifier);
        EXPECT_EQ(tab(), page);
    }
}

TEST_F(HallOfFame, IsOneClickFromSolo25AndShowsTheChosenTable)
{
    MatchSetup setup = setupFor(solo);
    setup.table = TablePreset::Classic;
    keep(playedOut(setup));
    keep(wonBy(0));
    click("Solo 25");
    click("Classic");
    click("Hero board");
    EXPECT_THAT(visibleText(), HasSubstr("1|Ann|"));
    EXPECT_EQ(tab(), "Solo 25");
    click("Close");
    EXPECT_EQ(dialogTitle(), "Solo 25");
}

TEST_F(HallOfFame, AnEmptyPageLeadsToTheGameThatFillsIt)
{
    click("Hero board");
    EXPECT_FALSE(has("Replay"));
    click("Play Solo 25");
    EXPECT_EQ(dialogTitle(), "Solo 25");
    press(Qt::Key_Escape);
    EXPECT_EQ(dialogTitle(), "");
    click("Hero board");
    openTab("Shark");
    click("Play Shark");
    EXPECT_TRUE(qobject_cast<arcade::SharkScreen*>(window->currentScreen()));
}

TEST_F(HallOfFame, TheGraphAndTheRivalsFollowTheChosenPlayer)
{
    for (const int winner : {1, 0, 0}) {
        keep(wonBy(winner));
    }
    click("Hero board");
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("Ann’s rating: from 1500 to 1517"), HasSubstr("Bo 2–1")));
    press(Qt::Key_Tab);
    press(Qt::Key_Down);
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("Bo’s rating: from 1500 to 1483"), HasSubstr("Ann 1–2")));
    press(Qt::Key_Return);
    EXPECT_THAT(visibleText(), HasSubstr("Highest rating\n1516"));
}

TEST_F(HallOfFame, CountsTheComputersThatAPlayerHasBeaten)
{
    keep(wonBy(1));
    for (const auto& [level, winner] :
         {std::pair(Level::Beginner, 0), {Level::Beginner, 0}, {Level::Club, 1}}) {
        MatchSetup setup = setupFor(official);
        setup.players[1] = {.computer = Computer{level}};
        keep(wonBy(winner, setup));
    }
    click("Hero board");
    openTab("Computer");
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("Ann has beaten 1 of the 5 computers"),
                                     HasSubstr("Ann|2–0|–|0–1|"), testing::Not(HasSubstr("Bo|"))));
}

TEST_F(HallOfFame, AMatchHasItsGuideAndItsRankingInColumnsOfTheirOwn)
{
    Match helped = wonBy(0);
    helped.noteAids(0, {.guide = GuideLevel::Line, .hints = true});
    keep(helped);
    click("Hero board");
    openTab("Matches");
    EXPECT_EQ(cellUnder("Aim guide"), "Line");
    EXPECT_EQ(cellUnder("Ranking"), "Only the loss counts");
}

TEST_F(HallOfFame, AGameThatIsNotRankedOpensItAtTheMatches)
{
    MatchSetup computers = setupFor(official);
    computers.players = {Player{.computer = Computer{Level::Club}},
                         Player{.computer = Computer{Level::Beginner}}};
    for (const MatchSetup& setup : {computers, setupFor(solo)}) {
        const SavedMatch game{wonBy(1, setup)};
        store().save(game);
        window->showScreen(new MatchScreen(window->services(), game));
        window->showHeroBoard({});
        settle();
        EXPECT_EQ(tab(), "Matches");
    }
    window->showMainMenu();
    click("Hero board");
    EXPECT_EQ(tab(), "Matches");
}

TEST_F(HallOfFame, WhenEmptyItHasOneGoldButtonAndNothingToClear)
{
    click("Hero board");
    EXPECT_FALSE(has("Clear…"));
    EXPECT_NE(find("Close")->property("role"), "primary");
    keep(wonBy(0));
    openTab("Players");
    EXPECT_TRUE(has("Clear…"));
    EXPECT_EQ(find("Close")->property("role"), "primary");
    openTab("Solo 25");
    press(Qt::Key_Return);
    EXPECT_EQ(dialogTitle(), "Solo 25");
}

TEST_F(HallOfFame, ThePodiumTakesAWin)
{
    MatchSetup setup = setupFor(official);
    setup.players[1] = {.computer = Computer{Level::Beginner}};
    keep(wonBy(1, setup));
    click("Hero board");
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("1|Ann|"), testing::Not(HasSubstr("On the podium"))));
    keep(wonBy(0));
    settle();
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("2|Bo|"), HasSubstr("On the podium: Ann\n")));
}

TEST_F(HallOfFame, IsAsItWasLeftAfterAReplay)
{
    keep(playedOut(setupFor(solo)));
    keep(wonBy(0));
    click("Hero board");
    openTab("Matches");
    press(Qt::Key_Tab);
    press(Qt::Key_Down);
    press(Qt::Key_Return);
    EXPECT_THAT(visibleText(), HasSubstr("Replay: stroke 1"));
    press(Qt::Key_Escape);
    ASSERT_EQ(dialogTitle(), "Hero board");
    EXPECT_EQ(find<QTableWidget>("Matches")->currentRow(), 1);
    EXPECT_TRUE(find<QTableWidget>("Matches")->hasFocus());
    EXPECT_TRUE(window->currentScreen()->isSuspended());
}

} // namespace
} // namespace snooker::test
