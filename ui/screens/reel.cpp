#include "ui/screens/reel.h"

#include "core/match/crowd.h"
#include "ui/kit/commentary.h"
#include "ui/kit/words.h"

#include <climits>

namespace snooker {
namespace {

int milliseconds(double seconds)
{
    return qRound(seconds * 1000);
}

} // namespace

Reel::Reel(const Match& match, int frame) : m_match(&match)
{
    const Frame moves = match.frames()[frame];
    const std::vector<std::size_t> highlights = highlightsOf(match.setup(), moves);
    m_firstMove = static_cast<std::size_t>(moves.data() - match.moves().data());
    int length = 0;
    for (std::size_t move = 0; move < moves.size(); ++move) {
        if (moves[move].kind == MoveKind::Stroke) {
            m_strokes.push_back({m_firstMove + move, length, std::ranges::binary_search(highlights, move)});
            length +=
                std::min(milliseconds(Playback::endTimeOf(moves[move].timeline) - Playback::usualStartTime()),
                         INT_MAX - length);
        }
    }
    m_strokes.push_back({m_firstMove + moves.size(), length});
}

int Reel::positionOf(Place place) const
{
    const int start = m_strokes[place.stroke].start;
    return start + std::min(milliseconds(place.shotTime - Playback::usualStartTime()), length() - start);
}

Reel::Place Reel::placeAt(int position) const
{
    const auto stretch = std::prev(std::ranges::upper_bound(m_strokes, position, {}, &Stretch::start));
    return {static_cast<std::size_t>(stretch - m_strokes.begin()),
            (position - stretch->start) / 1000.0 + Playback::usualStartTime()};
}

int Reel::startOf(std::size_t move) const
{
    return std::ranges::lower_bound(m_strokes, move, {}, &Stretch::move)->start;
}

std::vector<TimelineBar::Mark> Reel::marks() const
{
    using Kind = TimelineBar::Mark::Kind;
    const MatchSetup& setup = m_match->setup();
    const Frame moves = std::span(m_match->moves()).first(moveOf(size())).subspan(m_firstMove);
    std::vector<TimelineBar::Mark> marks;
    const auto mark = [&](Kind kind, std::size_t first, std::size_t last, const QString& tip) -> auto& {
        return marks.emplace_back(TimelineBar::Mark{.kind = kind,
                                                    .from = startOf(m_firstMove + first),
                                                    .to = startOf(m_firstMove + last + 1),
                                                    .tip = tip});
    };
    for (const Break& made : breaksIn(moves)) {
        const QString player = Words::player(setup, made.player);
        const QString points = QString::number(made.points);
        mark(made.player == 0 ? Kind::FirstPlayersBreak : Kind::SecondPlayersBreak, made.firstMove,
             made.lastMove, tr("A break of %1 by %2").arg(points, player))
            .label = player + ' ' + points;
    }
    for (std::size_t move = 0; move < moves.size(); ++move) {
        if (moves[move].ruling.foul) {
            mark(Kind::Foul, move, move, Commentary::foul(setup, moves[move]));
        }
    }
    for (const Stretch& stretch : m_strokes) {
        if (stretch.highlight) {
            mark(Kind::Highlight, stretch.move - m_firstMove, stretch.move - m_firstMove, tr("Highlight"));
        }
    }
    return marks;
}

} // namespace snooker
