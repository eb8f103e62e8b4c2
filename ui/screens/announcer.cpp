#include "ui/screens/announcer.h"

#include "ui/audio/crowd_noise.h"
#include "ui/hud/caption_board.h"
#include "ui/kit/words.h"
#include "ui/screens/table_panel.h"

namespace snooker {

Announcer::Announcer(TablePanel& panel, const Services& services)
    : m_panel(panel), m_services(services), m_board(new CaptionBoard(&panel.view()))
{
    connect(&panel, &TablePanel::shotTimeChanged, this, [this] { reactUntil(m_panel.shotTime()); });
}

void Announcer::followStroke(const MatchSetup& setup, std::span<const Move> moves)
{
    m_panel.aim().display(setup.table, moves.back().play.shot);
    m_awaited = reactionsTo(setup, moves);
    std::erase_if(*m_awaited,
                  [this](const Reaction& reaction) { return reaction.time < m_panel.shotTime(); });
}

void Announcer::announce(const MatchSetup& setup, std::span<const Move> moves)
{
    const Move& move = moves.back();
    if (!m_awaited) {
        m_awaited = reactionsTo(setup, moves);
    }
    reactUntil(never);
    m_awaited.reset();
    celebrate(setup, moves);
    if (move.ruling.foul) {
        m_services.sound.play({Effect::Foul, 0.25});
    }

    dismissNotice();
    if (move.isTurn()) {
        m_board->markStale(); // The choice after a foul adds to its captions.
    }
    const Position& balls = move.ruling.next.balls;
    m_board->keepClearOf(balls.has(Ball::White) ? m_panel.view().pixelWhenAiming(balls[Ball::White])
                                                : std::nullopt);
    constexpr int leastBreak = 2; // A lesser visit is left to the line under the table.
    put(Commentary::captions(setup, moves, leastBreak));
}

void Announcer::passOver(const MatchSetup& setup, std::span<const Move> moves)
{
    m_awaited.reset();
    celebrate(setup, moves);
}

void Announcer::celebrate(const MatchSetup& setup, std::span<const Move> moves)
{
    const int points = currentBreak(moves).points;
    m_panel.celebrate(points - moves.back().ruling.points, points, Words::player(setup, moves.back().player),
                      maximumBreak(setup.rules));
}

void Announcer::giveNotice(const Caption& notice)
{
    dismissCaptions();
    put({notice});
    m_noticeIsLatest = true;
}

void Announcer::dismissNotice()
{
    if (std::exchange(m_noticeIsLatest, false)) {
        dismissCaptions();
    }
}

void Announcer::dismissCaptions()
{
    m_board->dismiss();
}

void Announcer::reactUntil(double shotTime)
{
    while (m_awaited && !m_awaited->empty() && m_awaited->front().time <= shotTime) {
        for (const Note& note : noiseFor(m_awaited->front().moment)) {
            m_services.sound.play(note);
        }
        m_awaited->erase(m_awaited->begin());
    }
}

void Announcer::put(const std::vector<Caption>& captions)
{
    m_board->setAnimated(!m_services.settings.preferences().reducedMotion);
    m_board->add(captions);
}

} // namespace snooker
