#include "core/match/crowd.h"
#include "core/match/statistics.h"
#include "tests/support/players.h"
#include "tests/ui/window_fixture.h"
#include "ui/hud/spin_selector.h"
#include "ui/kit/words.h"
#include "ui/screens/replay_screen.h"

#include <QPushButton>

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
    click("Pause");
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

TEST_F(InAReplay, TheButtonsSayWhatTheyWillDo)
{
    click("Pause");
    EXPECT_FALSE(has("Pause"));
    click("Play");
    EXPECT_FALSE(has("Play"));
    EXPECT_NE(find("Back")->property("role"), "primary");
    click("Save the match");
    pickFile(folder.filePath("kept"));
    EXPECT_THAT(visibleText(), HasSubstr("Saved · kept.snooker"));
}

TEST_F(InAReplay, AScoreIsToldOnlyOnceTheBallDropsUnlessItIsPaused)
{
    const auto pot =
        std::ranges::find_if(played.moves(), [](const Move& move) { return move.ruling.points > 0; });
    while (!isOnShow(static_cast<std::size_t>(pot - played.moves().begin()))) {
        panel().finishAnimation();
    }
    const auto isTold = [this] { return find("Referee")->accessibleDescription().contains("scores"); };
    EXPECT_FALSE(isTold());
    window->currentScreen()->handlerFor(Action::Pause)();
    EXPECT_TRUE(isTold());
    window->currentScreen()->handlerFor(Action::Pause)();
    EXPECT_FALSE(isTold());
    panel().seek(std::ranges::find_last(pot->timeline.impacts, ImpactKind::Pot, &Impact::kind).front().time);
    emit panel().shotTimeChanged();
    EXPECT_TRUE(isTold());
}

/// On a timeline that is passed over for the highlights from end to end.
int lightPixelsOf(const TimelineBar::Mark& mark)
{
    TimelineBar bar;
    bar.setFixedSize(400, TimelineBar::designHeight);
    bar.setMarks({mark});
    bar.setHighlightsOnly(true);
    const QImage picture = bar.grab().toImage();
    int light = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 20; x < picture.width(); ++x) { // Clear of the head.
            light += qGray(picture.pixel(x, y)) > 160 ? 1 : 0;
        }
    }
    return light;
}

TEST(TimelineMarks, LabelsAndFlagsStandOutWhereTheTrackIsDimmed)
{
    using enum TimelineBar::Mark::Kind;
    EXPECT_EQ(lightPixelsOf({.kind = FirstPlayersBreak, .from = 20, .to = 80}), 0);
    EXPECT_GT(lightPixelsOf({.kind = FirstPlayersBreak, .from = 20, .to = 80, .label = "Ann 75"}), 40);
    EXPECT_GT(lightPixelsOf({.kind = Foul, .from = 50, .to = 51}), 50);
}

TEST_F(InAReplay, EverySpinIsNamedInFull)
{
    for (const Language language : {Language::English, Language::Chinese}) {
        settings().set(&Preferences::language, language);
        for (const double side : {-0.3, 0.0, 0.3}) {
            for (const double top : {-0.3, 0.0, 0.3}) {
                Shot shot;
                shot.side = side;
                shot.top = top;
                for (const QString& line : SpinSelector::linesFor(shot)) {
                    EXPECT_LT(QFontMetricsF(SpinSelector::wordsFont()).horizontalAdvance(line),
                              SpinSelector::wordsWidth)
                        << line.toStdString();
                }
            }
        }
    }
}

} // namespace
} // namespace snooker::test
