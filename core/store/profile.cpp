#include "core/store/profile.h"

#include "core/store/ids.h"

#include <QDateTime>

namespace snooker {

Profile Profile::named(ProfileId id, const QString& name)
{
    const std::optional<int> guest = seatOfGuest(name);
    constexpr std::array pictures = allOf<Picture>();
    const auto picture = static_cast<std::size_t>(guest ? *guest : idFrom(nameKey(name).toUtf8()));
    return {.id = id,
            .name = storedName(name),
            .picture = pictures[picture % pictures.size()],
            .cue = guest == 1 ? CueColour::Red : CueColour::Blue};
}

Profile Profile::fromVersionOne(const QString& name)
{
    return named(ProfileId{idFrom("player " + nameKey(name).toUtf8())}, name);
}

Profile Profile::fromRow(const Row& row, const Profile& fallback)
{
    const QString name = tidyName(row["name"].toString());
    const auto id = idOf<ProfileId>(row["id"]);
    return {.id = id == ProfileId::None ? fallback.id : id,
            .name = name.isEmpty() ? fallback.name : name,
            .picture = fromName<Picture>(row["picture"].toString()).value_or(fallback.picture),
            .cue = fromName<CueColour>(row["cue"].toString()).value_or(fallback.cue),
            .controls = {fromName<GuideLevel>(row["guide"].toString()).value_or(fallback.controls.guide),
                         row.value("elevation_control", fallback.controls.elevation).toBool()},
            .changed = row["changed"].toLongLong()};
}

Row Profile::toRow() const
{
    return {{"id", toSql(id)},
            {"name", name},
            {"picture", nameOf(picture)},
            {"cue", nameOf(cue)},
            {"guide", nameOf(controls.guide)},
            {"elevation_control", controls.elevation},
            {"changed", changed}};
}

void Profile::touch()
{
    changed = std::max(changed + 1, QDateTime::currentMSecsSinceEpoch());
}

} // namespace snooker
