#include "core/match/crowd.h"
#include "core/match/statistics.h"
#include "tests/support/players.h"
#include "tests/ui/window_fixture.h"
#include "ui/kit/words.h"
#include "ui/screens/replay_screen.h"

namespace snooker::test {
namespace {

using testing::HasSubstr;

class InAReplay : public WindowTest {
protected:
    InAReplay()
    {
        window->visit(new ReplayScreen(window->services(), played, ReplayScreen::Start::Beginning));
        settle();
    }
    TimelineBar& timeline() const { return *find<TimelineBar>("Position in the frame"); }
    bool isOnShow(std::size_t move) const { return panel().aim().cueing() == played.moves()[move].play.shot; }

    const Match played = playedOut(setupFor(official));
};

TEST_F(InAReplay, TheTimelineMarksEveryBreakAndFoul)
{
    const QString marks = timeline().accessibleDescription();
    EXPECT_EQ(marks.count("A break of"), breaksIn(played.moves()).size());
    EXPECT_EQ(marks.count("Foul"),
              statisticsOf(played.moves(), 0).fouls + statisticsOf(played.moves(), 1).fouls);
}

TEST_F(InAReplay, AClickOnTheTimelineGoesStraightThere)
{
    click("Play");
    clickAt(&timeline(), {timeline().width() / 2.0, 15});
    EXPECT_NEAR(timeline().value(), timeline().maximum() / 2.0, timeline().maximum() / 500.0);
    clickAt(&timeline(), {timeline().width() - 1.0, 15});
    EXPECT_THAT(visibleText(), HasSubstr("End of the replay."));
}

TEST_F(InAReplay, TheTimelinesHeadNeverGoesBackBetweenStrokes)
{
    for (int stroke = 0; stroke < 12; ++stroke) {
        panel().seek(99);
        emit panel().shotTimeChanged();
        const int atEnd = timeline().value();
        panel().finishAnimation();
        EXPECT_NEAR(timeline().value(), atEnd, 1);
    }
}

TEST_F(InAReplay, OnlyTheHighlightsCanBePlayedAndSteppedThrough)
{
    const std::vector<std::size_t> highlights = highlightsOf(played.setup(), played.moves());
    ASSERT_GT(highlights.size(), 2);
    press(Qt::Key_H);
    panel().setHeld(true);
    for (const std::size_t move : highlights) {
        EXPECT_TRUE(isOnShow(move)) << move;
        panel().finishAnimation();
    }
    EXPECT_THAT(visibleText(), HasSubstr("End of the replay."));
    click("Previous");
    click("Previous");
    EXPECT_TRUE(isOnShow(highlights[highlights.size() - 2]));
}

TEST_F(InAReplay, TheCueingShowsAndAFoulIsCaptionedUntilTheViewerMovesOn)
{
    EXPECT_EQ(find("Power")->accessibleDescription(),
              Words::percent(powerForSpeed(played.moves()[1].play.shot.speed)));
    for (const Move& move : played.moves()) {
        if (move.kind == MoveKind::Stroke) {
            panel().finishAnimation();
        }
        if (move.ruling.foul) {
            break;
        }
    }
    EXPECT_THAT(find("Captions")->accessibleDescription().toStdString(), HasSubstr("Foul"));
    click("Next");
    EXPECT_FALSE(has("Captions"));
}

} // namespace
} // namespace snooker::test
