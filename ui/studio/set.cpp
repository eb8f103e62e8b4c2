#include "ui/studio/set.h"

#include "ui/studio/light.h"
#include "ui/studio/venue_model.h"

#include <map>
#include <mutex>

namespace snooker::studio {
namespace {

Mesh meshOfSet(TablePreset table, Cloth cloth, Venue venue)
{
    Modeller modeller;
    const Grains grains;
    const TableFinishes finishes(modeller, grains, cloth);
    modelTable(modeller, finishes, table);
    modelVenue(modeller, grains, finishes, venue, TableShape::of(table).outer);
    Mesh mesh = modeller.take();
    mesh.gleam = lamp::gleamAt;
    return mesh;
}

} // namespace

std::shared_ptr<const Model> setFor(TablePreset table, Cloth cloth, Venue venue)
{
    static std::mutex mutex;
    static std::map<std::tuple<TablePreset, Cloth, Venue>, std::weak_ptr<const Model>> built;
    const std::scoped_lock lock(mutex);
    std::weak_ptr<const Model>& known = built[{table, cloth, venue}];
    std::shared_ptr<const Model> set = known.lock();
    if (!set) {
        known = set = std::make_shared<const Model>(meshOfSet(table, cloth, venue));
    }
    return set;
}

} // namespace snooker::studio
