#include "ui/dialogs/help_dialog.h"

#include "ui/hud/ball_button.h"
#include "ui/hud/hud_widget.h"
#include "ui/kit/words.h"
#include "ui/render/ball_painter.h"
#include "ui/render/theme.h"

#include <QTabWidget>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace snooker {
namespace {

class BallValues : public HudWidget {
public:
    BallValues() : HudWidget(72) { setFixedHeight(72); }

protected:
    void draw(QPainter& painter, const QRectF& box) const override
    {
        QRectF cell(0, 0, box.width() / ballKinds.size(), box.height());
        for (const Ball ball : ballKinds) {
            paintBallIcon(painter, {cell.center().x(), 30}, 17, designOf(ball));
            theme::drawText(painter, cell.adjusted(0, 50, 0, 0), Qt::AlignHCenter,
                            Words::capitalised(Words::of(ball)), theme::font(12), theme::muted);
            cell.translate(cell.width(), 0);
        }
    }
};

HelpDialog::Topic topicOf(const Game& game)
{
    HelpDialog::Topic topic{Words::of(&game)};
    for (const auto& [term, meaning] : game.info().help) {
        topic.rows.emplace_back(Words::of(term), Words::of(meaning));
    }
    return topic;
}

QWidget* pageFor(const HelpDialog::Topic& topic, bool withBalls)
{
    QString html = "<table cellpadding=5>";
    for (const auto& [term, meaning] : topic.rows) {
        html += QString("<tr><td style='white-space:nowrap; font-weight:600; "
                        "color:%1'>%2&nbsp;&nbsp;</td><td>%3</td></tr>")
                    .arg(theme::gold.name(), term.toHtmlEscaped(), meaning.toHtmlEscaped());
    }
    auto* text = new QTextBrowser;
    text->setAccessibleName(topic.title);
    text->setHtml(html + "</table>");

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 4, 0, 0);
    if (withBalls) {
        layout->addWidget(new BallValues);
    }
    layout->addWidget(text);
    return page;
}

} // namespace

HelpDialog::HelpDialog(QWidget* parent, const std::vector<Topic>& extraTopics, const QString& openAt)
    : Dialog(parent, tr("Help"))
{
    resize(860, 570);
    std::vector<Topic> topics{basics(), games()};
    for (const Game* game : allGames()) {
        if (!game->info().help.empty()) {
            topics.push_back(topicOf(*game));
        }
    }
    topics.insert(topics.end(), {mouse(), keyboard(), cameras()});
    topics.append_range(extraTopics);
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(windowTitle());
    for (const Topic& topic : topics) {
        const int page = tabs->addTab(pageFor(topic, tabs->count() == 0), topic.title);
        if (topic.title == openAt) {
            tabs->setCurrentIndex(page);
        }
    }
    body()->addWidget(tabs);
    addChoice(dismiss());
    tabs->setFocus();
}

HelpDialog::Topic HelpDialog::basics()
{
    return {
        tr("Snooker"),
        {{tr("The aim"),
          tr("Strike the white to knock the other balls into the pockets. The higher score wins the frame.")},
         {tr("The order"),
          tr("Pot a red, then any colour, then a red again. Reds stay down; colours come back.")},
         {tr("The colours"),
          tr("When the reds are gone, pot the colours from yellow to black. Now they stay down.")},
         {tr("The ball on"), tr("The ball that the white must hit first. It is shown at the top right.")},
         {tr("A break"), tr("You play on for as long as you pot. The points from one visit are a break.")},
         {tr("A foul"), tr("Hitting nothing, hitting or potting a wrong ball, or potting the white. It costs "
                           "points and your turn.")},
         {tr("In hand"), tr("At the start, and after the white is potted, place it anywhere in the D.")},
         {tr("A tie"), tr("The black is re-spotted, and a toss decides who plays first.")}}};
}

HelpDialog::Topic HelpDialog::games()
{
    Topic topic{tr("Rule sets")};
    for (const Game* game : allGames()) {
        topic.rows.emplace_back(Words::of(game), Words::of(game->info().description));
    }
    topic.rows.emplace_back(tr("Ranking"),
                            tr("A hint or the full paths keep a win or a score off the rankings, but a loss "
                               "still counts. A solo run that is given up is not ranked."));
    return topic;
}

HelpDialog::Topic HelpDialog::mouse()
{
    return {
        tr("Mouse"),
        {{tr("Aim"),
          tr("Move the pointer. The wheel, or two fingers on a touchpad, fine-tunes the aim and locks it.")},
         {tr("Shoot"), tr("Press, drag back along the cue and release. Esc backs out.")},
         {tr("Or"), tr("Right-click to lock the aim, click the power bar, and then click the table.")},
         {tr("Spin"), tr("Click the big white under the table: high to follow through, low to screw back, "
                         "left or right to change the rebound from a cushion.")},
         {tr("In hand"), tr("Click to place the white. Drag it to move it again.")},
         {tr("Cue view"), tr("Drag sideways to turn, with Shift for a fine turn, or click to aim there. Drag "
                             "down and release to shoot.")}}};
}

HelpDialog::Topic HelpDialog::keyboard()
{
    return {tr("Keyboard"),
            {{"← →",
              tr("Fine aim. Hold to turn faster, or add Shift for large steps. N aims at the next ball on.")},
             {"↑ ↓", tr("Fine power. Add Shift for a whole segment.")},
             {tr("Ctrl + arrows"), tr("Spin. Page Up and Page Down raise and lower the cue. C centres it.")},
             {tr("Space or Enter"), tr("Shoot, or place the white after moving it with the arrows.")},
             {"1 – 7", tr("Nominate the ball of that value, or answer after a foul.")},
             {"F  K", tr("Hold F to fast-forward a shot, or press K to skip it.")},
             {"Esc", tr("Back out of a drag, unlock the aim, or pick the white up again.")},
             {"U", tr("Speed up the computer's strokes, or slow them again.")},
             {"H", tr("Ask for a hint. S then sets the cue for it.")},
             {"R", tr("Replay the last shot.")},
             {"L", tr("The referee's last calls.")},
             {"P  M", tr("P pauses the game, and M mutes it.")},
             {"D", tr("Watch two computers play.")},
             {"Ctrl+E  F12", tr("Save the last shot or break as a clip, or this moment as a picture.")}}};
}

HelpDialog::Topic HelpDialog::cameras()
{
    return {
        tr("Cameras"),
        {{tr("Overhead (O)"),
          tr("The whole table from above. Point to aim; then press, pull back along the cue and release.")},
         {tr("Cue view (V)"), tr("Down on the shot. Drag sideways to turn, with Shift for a fine turn, or "
                                 "click a place to aim at it. Drag down and release to shoot.")},
         {tr("Walk round (W)"),
          tr("Drag or use the arrows to walk round the table, and the wheel to go closer. Click a place to "
             "aim at it, set the power on its bar, and press Space to shoot.")},
         {tr("Television (B)"), tr("Aim as from above. The picture cuts to the pocket, and replays a fine "
                                   "pot slowly. Any key skips the replay.")},
         {tr("Zoom and height"),
          tr("In the cue view and the walk, Z and X zoom in and out; Q and A go higher and lower.")},
         {tr("Going back"), tr("Press a camera's key again for the one you had before.")},
         {tr("Venue"), tr("Choose the club, the hall or the arena in Settings.")}}};
}

} // namespace snooker
