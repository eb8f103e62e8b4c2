#include "core/formats/player_name.h"

#include <QHash>
#include <QRegularExpression>

namespace snooker {

QString tidyName(const QString& typed)
{
    const QString name = typed.trimmed().left(longestName);
    return (name.isValidUtf16() ? name : name.chopped(1)).trimmed();
}

QString nameKey(const QString& name)
{
    static const QHash<QString, QString> guestsInEnglish{
        {"球员 1", "player 1"}, {"球员 2", "player 2"}, {"访客", "guest"}};
    // Upper case comes first because it spells out letters such as ß, which folding leaves alone.
    const QString key = name.normalized(QString::NormalizationForm_KD)
                            .toUpper()
                            .toCaseFolded()
                            .normalized(QString::NormalizationForm_KC)
                            .simplified();
    return guestsInEnglish.value(key, key);
}

QString guestName(int seat)
{
    return QString("Player %1").arg(seat + 1);
}

std::optional<int> seatOfGuest(const QString& name)
{
    static const std::array keys{nameKey(guestName(0)), nameKey(guestName(1))};
    const auto* found = std::ranges::find(keys, nameKey(name));
    return found == keys.end() ? std::nullopt : std::optional(static_cast<int>(found - keys.begin()));
}

QString storedName(const QString& name)
{
    const std::optional<int> guest = seatOfGuest(name);
    return guest ? guestName(*guest) : name;
}

bool mimicsComputer(const QString& name)
{
    static const QRegularExpression marked(R"(^(computer|电脑) ?\d? ?[(·])");
    return marked.match(nameKey(name)).hasMatch();
}

} // namespace snooker
