#include "ui/screens/match_screen.h"

#include "ui/dialogs/frame_result_dialog.h"
#include "ui/dialogs/pause_dialog.h"
#include "ui/dialogs/resign_dialog.h"
#include "ui/dialogs/who_dialog.h"
#include "ui/render/theme.h"
#include "ui/screens/calls_dialog.h"
#include "ui/screens/replay_screen.h"
#include "ui/screens/stroke_script.h"

namespace snooker {

MatchScreen::MatchScreen(const Services& services, MatchSetup setup, FirstTurn first)
    : MatchScreen(services, SavedMatch{Match(std::move(setup))})
{
    m_tossed = first == FirstTurn::Toss && !match().setup().isForOne();
    if (m_tossed) {
        m_session.pause(std::chrono::milliseconds(1200));
    }
    refresh();
    services.sound.play({Effect::Jingle, 0.4});
}

MatchScreen::MatchScreen(const Services& services, const SavedMatch& saved)
    : TableScreen(services), m_session(services.store, saved, seatsFor(saved.match.setup()))
{
    addButtons({Action::Hint, Action::Camera, Action::Pause, Action::Resign});
    panel().bar().addHistoryButton(services.actions[Action::Calls]);
    m_session.setFast(services.settings.preferences().fastVisits);
    connect(&m_session, &Session::strokeMade, this, &MatchScreen::showStroke);
    connect(&m_session, &Session::moveSeen, this, &MatchScreen::react);
    connect(&m_session, &Session::resultDue, this, &MatchScreen::concludeFrame);
    connect(&m_session, &Session::clockTicked, this, [this] {
        if (m_session.shotSecondsLeft() <= ScoreStrip::ShotClock::warningSeconds) {
            this->services().sound.play({.effect = Effect::Key, .gain = 0.3, .pitch = 3});
        }
        showClocks();
    });
    connect(&m_hint, &Hint::changed, this, &MatchScreen::refresh);
    connect(&panel(), &TablePanel::shotChosen, this, [this](const Play& play, bool drawnBack) {
        m_drawnBack = drawnBack;
        send(play);
    });
    connect(&panel(), &TablePanel::shotTimeChanged, this, &MatchScreen::showClocks);
    connect(&panel(), &TablePanel::animationFinished, &m_session, &Session::strokeShown);
    connect(&services.roster, &Roster::changed, this, [this] {
        m_session.setPlayers(this->services().roster.updated(match().setup()).players);
        equipStriker();
        refresh();
    });
    connect(&services.settings, &Settings::changed, this, [this, usual = m_session.isFast()]() mutable {
        if (const bool fast = this->services().settings.preferences().fastVisits;
            std::exchange(usual, fast) != fast) {
            setFast(fast);
        }
    });
    showTurn();
}

void MatchScreen::showStroke()
{
    const Move& last = match().lastMove();
    const bool atScreen = m_session.isAtScreen(last.player);
    pacer().cancel();
    m_hint.clear();
    panel().setSpeed(m_session.showingSpeed());
    Playback::Script script = scriptOf(match(), match().moves().size() - 1, services().roster);
    if (atScreen) {
        script.drawnBack = m_drawnBack;
        m_announcer.dismissCaptions();
    } else {
        script.linesUpFrom = last.play.shot.angle + 28;
    }
    panel().animate(std::move(script));
    m_announcer.followStroke(match().setup(), match().moves());
    markLagToBeat();
    refresh();
}

/// The hall's response to the move that has just been seen.
void MatchScreen::react()
{
    if (m_session.isSkipping()) {
        m_announcer.passOver(match().setup(), match().moves());
    } else {
        m_announcer.announce(match().setup(), match().moves());
    }
    if (match().lastMove().kind == MoveKind::TimeOut) {
        // A key or click that came just too late must not act for the next player.
        m_hint.clear();
        panel().showStill(match().setup().table, match().state().balls);
        refresh();
        pacer().after(std::chrono::seconds(1), [this] { showTurn(); });
    } else {
        showTurn();
    }
}

void MatchScreen::showTurn()
{
    const FrameState& state = match().state();
    const MatchSetup& setup = match().setup();
    pacer().cancel();
    m_hint.clear();
    if (m_session.awaitsPerson() && match().stage() == Match::Stage::Stroke) {
        panel().beginAim(setup.table, setup.game(), state, cueOf(state.striker));
        panel().aim().keepReplacedStroke(match().moves());
        equipStriker();
    } else {
        panel().showStill(setup.table, state.balls);
    }
    markLagToBeat();
    refresh();
}

/// The guide is noted as it is put on show, because the table can be seen behind a dialog too.
void MatchScreen::equipStriker()
{
    if (!panel().isAiming()) {
        return;
    }
    const Profile striker = personInCharge();
    Controls controls = striker.controls;
    controls.guide = std::min(controls.guide, isUnaided() ? GuideLevel::Ghost : GuideLevel::Paths);
    m_session.noteAids({controls.guide});
    panel().setCueColour(striker.cue);
    panel().setControls(controls);
    pacer().after({}, [this] {
        if (panel().isAiming() && panel().guideLevel() != personInCharge().controls.guide) {
            confirmFullPaths();
        }
    });
}

void MatchScreen::markLagToBeat()
{
    const Move& last = m_session.seen().back();
    if (const std::optional<Lag>& lag = last.ruling.next.lagToBeat;
        lag && lag->fair && !last.timeline.segments.empty()) {
        const Circle rest{last.timeline.segments.back().path.position, match().equipment().ballRadius};
        panel().setRings({{rest, theme::gold, true}});
    }
}

void MatchScreen::showClocks()
{
    std::optional<ScoreStrip::ShotClock> shotClock;
    if (const std::optional<int> left = m_session.shotSecondsLeft()) {
        shotClock = {*left, match().secondsAllowed().value_or(*left)};
    }
    panel().strip().setClocks(shotClock, m_session.frameSecondsLeft(panel().shotTime()));
}

void MatchScreen::setFast(bool fast)
{
    m_session.setFast(fast);
    panel().setSpeed(m_session.showingSpeed());
    refresh();
}

void MatchScreen::concludeFrame()
{
    if (WhoDialog::askIfDue(this, services(), playersHere())) {
        m_session.pause({}); // The result is due again once that has been answered.
    } else {
        showResult();
    }
}

void MatchScreen::suspensionChanged()
{
    TableScreen::suspensionChanged();
    m_session.setHeld(isSuspended());
}

std::function<void()> MatchScreen::handlerFor(Action action)
{
    const bool atRest = !panel().isAnimating();
    const bool twoPeople = match().setup().seatsOfPeople().size() == 2;
    switch (action) {
    case Action::Pause:
        return [=, this] {
            (new PauseDialog(this, services(),
                             twoPeople ? PauseDialog::Kind::TimeOut : PauseDialog::Kind::Open))
                ->open();
        };
    case Action::Resign:
        return onlyIf(atRest && !match().isOver(), [this] { resign(); });
    case Action::Restart:
        return [this] { confirmRestart(); };
    case Action::Hint:
        return onlyIf(panel().isAiming() && !m_hint.isActive(), [this] { requestHint(); });
    case Action::Rerack:
        return onlyIf(atRest && twoPeople && !match().check(0, Notice::Rerack), [this] { confirmRerack(); });
    case Action::Replay:
        return onlyIf(atRest && lastStroke(), [this] {
            services().navigator.visit(new ReplayScreen(services(), match(), ReplayScreen::Start::LastShot));
        });
    case Action::Calls:
        return [this] { (new CallsDialog(this, match().setup(), m_session.seen()))->open(); };
    case Action::SaveClip:
        return onlyIf(atRest && lastStroke(), [this] { m_recorder.offerClip(match(), *lastStroke()); });
    case Action::SavePicture:
        return [this] { m_recorder.offerPicture(); };
    case Action::Export:
        return [this] { m_recorder.offerMatch(match()); };
    default:
        return TableScreen::handlerFor(action);
    }
}

QString MatchScreen::quitWarning() const
{
    if (match().isOver()) {
        return {};
    }
    return m_session.saved().hasBegun()
               ? tr("This game is saved. Continue on the main menu will pick it up again.")
               : tr("This game has not been played yet.");
}

std::optional<std::size_t> MatchScreen::lastStroke() const
{
    const std::vector<Move>& moves = match().moves();
    const auto stroke = std::ranges::find(moves.rbegin(), moves.rend(), MoveKind::Stroke, &Move::kind);
    return stroke == moves.rend() ? std::nullopt : std::optional<std::size_t>(moves.rend() - stroke - 1);
}

std::vector<Profile> MatchScreen::playersHere() const
{
    std::vector<Profile> profiles;
    for (const int seat : match().setup().seatsOfPeople()) {
        profiles.push_back(services().roster.of(match().setup().players[seat]));
    }
    return profiles;
}

std::vector<Profile> MatchScreen::people() const
{
    return playersHere().empty() ? Screen::people() : playersHere();
}

Profile MatchScreen::personInCharge() const
{
    const Player& striker =
        match().setup().players[panel().isAnimating() ? match().lastMove().player : match().state().striker];
    return striker.computer ? people().front() : services().roster.of(striker);
}

CueColour MatchScreen::cueOf(int seat) const
{
    return services().roster.cueOf(match().setup().players[seat]);
}

bool MatchScreen::isUnaided() const
{
    return match().aids()[match().state().striker].allowRanking();
}

QString MatchScreen::costOfHelp() const
{
    return match().setup().isForOne()
               ? tr("Your score will then stay off the rankings.")
               : tr("A win will then stay off the rankings, but a loss will still count.");
}

void MatchScreen::requestHint()
{
    const auto ask = [this] {
        m_session.noteAids({.hints = true});
        equipStriker();
        m_hint.ask(match().setup().table, match().setup().rules, match().state(), match().nextSeed());
    };
    if (isUnaided()) {
        Dialog::ask(this, tr("Take a hint?"), costOfHelp(),
                    {Dialog::cancel(), {tr("Show the hint"), ask, true}});
    } else {
        ask();
    }
}

void MatchScreen::confirmFullPaths()
{
    const auto usePaths = [this] {
        m_session.noteAids({GuideLevel::Paths});
        equipStriker();
    };
    const Dialog* question =
        Dialog::ask(this, tr("Use the full paths?"), costOfHelp(),
                    {{tr("Use the ghost ball"), {}}, {tr("Use the full paths"), usePaths, true}});
    connect(question, &QDialog::rejected, this, [this] {
        Profile striker = personInCharge();
        striker.controls.guide = GuideLevel::Ghost;
        services().roster.update(striker);
    });
}

void MatchScreen::confirmRerack()
{
    Dialog::ask(this, tr("Re-rack the frame?"),
                tr("If both players agree that it is a stalemate, the frame starts again and its points are "
                   "cancelled."),
                {{tr("Re-rack"), [this] { send(Notice::Rerack); }}, {tr("Play on"), {}, true}});
}

void MatchScreen::confirmRestart()
{
    if (match().isOver() || !m_session.saved().hasBegun()) {
        playAgain();
    } else {
        Dialog::ask(this, tr("Start again?"), quitWarning(),
                    {Dialog::cancel(), {tr("Start again"), [this] { playAgain(); }, true}});
    }
}

void MatchScreen::resign()
{
    auto* dialog = new ResignDialog(this, match());
    connect(dialog, &ResignDialog::resignedFrame, this,
            [this](int player) { m_session.send(player, Notice::ConcedeFrame); });
    connect(dialog, &ResignDialog::resignedMatch, this,
            [this](int player) { m_session.send(player, Notice::ConcedeMatch); });
    dialog->open();
}

void MatchScreen::showResult()
{
    const Choice next = match().isOver()
                            ? GameOverDialog::playAgain([this] { playAgain(); })
                            : Choice{tr("Next frame"), [this] { send(Notice::NextFrame); }, true};
    auto* dialog = new FrameResultDialog(this, services(), m_session.saved(), next);
    if (std::ranges::contains(FrameResultDialog::movesInQuestion(match()), MoveKind::Stroke, &Move::kind)) {
        const auto replay = [this](bool highlightsOnly) {
            using enum ReplayScreen::Start;
            auto* screen = new ReplayScreen(services(), match(), match().isOver() ? Beginning : LastFrame);
            screen->setHighlightsOnly(highlightsOnly);
            services().navigator.visit(screen);
        };
        dialog->addTool(tr("Replay"), [replay] { replay(false); });
        dialog->addTool(tr("Highlights"), [replay] { replay(true); });
    }
    dialog->open();
}

void MatchScreen::playAgain()
{
    MatchSetup setup = match().setup();
    if (std::ranges::any_of(playersHere(),
                            [this](const Profile& person) { return !services().roster.find(person.id); })) {
        setup = services().roster.withSeats(setup); // One has been removed, and their results would not show.
    }
    setup.seed = freshSeed();
    if (match().isOver() && !setup.isForOne()) {
        setup.breaker = opponentOf(match().breaker());
    }
    services().navigator.showScreen(new MatchScreen(services(), setup, FirstTurn::TurnAbout));
}

} // namespace snooker
