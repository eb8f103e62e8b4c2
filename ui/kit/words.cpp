#include "ui/kit/words.h"

#include "ui/render/theme.h"

#include <QDateTime>
#include <QFontMetrics>
#include <QLocale>

namespace snooker {

QString Words::name(const QString& stored)
{
    const std::optional<int> guest = seatOfGuest(stored);
    return guest ? tr("Player %1").arg(*guest + 1) : stored;
}

QString Words::problemWith(const QStringList& names)
{
    if (names.contains(QString())) {
        return tr("Every player needs a name.");
    }
    if (std::ranges::any_of(names, mimicsComputer)) {
        return tr("That is how a computer is shown. Choose another name.");
    }
    return names.size() == 2 && nameKey(names[0]) == nameKey(names[1])
               ? tr("The players need different names.")
               : QString();
}

QString Words::person(const QString& stored)
{
    const QString name = Words::name(stored);
    constexpr int widest = 240; // px. In the type of a headline, that still fits the smallest window.
    const QString shown = QFontMetrics(theme::font(14)).elidedText(name, Qt::ElideRight, widest);
    const bool fromTheRight = std::ranges::any_of(name, [](QChar letter) {
        return letter.direction() == QChar::DirR || letter.direction() == QChar::DirAL;
    });
    constexpr QChar beginIsolate(0x2068);
    constexpr QChar endIsolate(0x2069);
    return fromTheRight ? beginIsolate + shown + endIsolate : shown;
}

QString Words::player(const MatchSetup& setup, int seat)
{
    const std::optional<Computer>& computer = setup.players[seat].computer;
    if (!computer) {
        return person(QString::fromStdString(setup.players[seat].name));
    }
    const std::optional<Computer>& other = setup.players[opponentOf(seat)].computer;
    return other && other->level == computer->level
               ? tr("Computer %1 (%2)").arg(seat + 1).arg(of(computer->level))
               : tr("Computer (%1)").arg(of(computer->level));
}

QString Words::players(const MatchSetup& setup)
{
    if (setup.isAgainstOneself()) {
        return tr("%1, on both sides").arg(player(setup, 0));
    }
    return setup.isForOne() ? player(setup, 0) : tr("%1 v %2").arg(player(setup, 0), player(setup, 1));
}

QString Words::format(const MatchSetup& setup)
{
    return setup.bestOf > 1 ? tr("%1, best of %2").arg(of(setup.rules.game)).arg(setup.bestOf)
                            : of(setup.rules.game);
}

QString Words::score(const MatchSetup& setup, std::array<int, 2> scores)
{
    return setup.isForOne() ? QString::number(scores[0]) : QString("%1–%2").arg(scores[0]).arg(scores[1]);
}

QString Words::spin(const Shot& shot)
{
    constexpr double noticeable = 0.04; // ball radii
    QStringList parts;
    if (std::abs(shot.top) > noticeable) {
        parts << (shot.top > 0 ? tr("top") : tr("screw"));
    }
    if (std::abs(shot.side) > noticeable) {
        parts << (shot.side > 0 ? tr("right") : tr("left"));
    }
    return parts.isEmpty() ? tr("centre") : parts.join(" + ");
}

QString Words::percent(double share)
{
    return QString("%1%").arg(qRound(share * 100));
}

QString Words::rate(const Tally& tally)
{
    return tally.rate() ? percent(*tally.rate()) + QString(" (%1/%2)").arg(tally.made).arg(tally.tried) : "–";
}

QString Words::record(const Tally& matches)
{
    return matches.tried > 0 ? QString("%1–%2").arg(matches.made).arg(matches.tried - matches.made) : "–";
}

QString Words::clock(int seconds)
{
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

QString Words::date(const QDateTime& time)
{
    return QLocale().toString(time.date(), tr("d MMM yyyy"));
}

QList<std::pair<QString, QString>> Words::figures(const Statistics& statistics, bool alone)
{
    QList<std::pair<QString, QString>> figures{
        {tr("Highest break"), QString::number(statistics.highestBreak)},
        {tr("Pot success"), rate(statistics.pots)},
        {tr("Long pot success"), rate(statistics.longPots)}};
    if (!alone) {
        figures.append({tr("Safety success"), rate(statistics.safeties)});
    }
    figures.append({tr("Fouls"), QString::number(statistics.fouls)});
    return figures;
}

QString Words::capitalised(const QString& text)
{
    return text.left(1).toUpper() + text.mid(1);
}

QString Words::joined(QStringList sentences)
{
    sentences.removeAll(QString());
    return sentences.join(QLocale().language() == QLocale::Chinese ? "" : " ");
}

} // namespace snooker
