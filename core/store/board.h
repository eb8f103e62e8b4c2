#pragma once

#include "core/formats/names.h"
#include "core/match/setup.h"

#include <QVariant>

namespace snooker {

/// A list of high scores. Its key is stored, so it never changes.
struct Board {
    QString key;

    /// The final scores in a game for one.
    static Board runs(const Game& game, TablePreset table) { return {nameOf(&game) + '/' + nameOf(table)}; }
    static Board breaks(const Discipline& discipline = {})
    {
        return {discipline.key.empty() ? QString("breaks") : "breaks/" + toLatin1(discipline.key)};
    }
    /// The players in order of rating. No score is stored under it.
    static Board ratings(const Discipline& discipline = {})
    {
        return {"ratings/" + toLatin1(discipline.key)};
    }
    /// Every finished game, ranked or not. No score is stored under it.
    static Board matches() { return {"matches"}; }
    /// Where the result of a game counts.
    static Board mainFor(const MatchSetup& setup)
    {
        return setup.isForOne() ? runs(setup.game(), setup.table) : ratings(setup.game().info().discipline);
    }

    bool isOfBreaks() const { return key.section('/', 0, 0) == breaks().key; }

    friend bool operator==(const Board&, const Board&) = default;
};

/// As the `results` table has it.
inline QVariant toSql(const Discipline& discipline)
{
    return discipline.key.empty() ? QVariant() : QVariant(toLatin1(discipline.key));
}

} // namespace snooker
