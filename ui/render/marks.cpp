#include "ui/render/marks.h"

#include "ui/render/table_shape.h"
#include "ui/render/theme.h"

namespace snooker {
namespace {

void addGuide(Marks& marks, const Camera& camera, const Guide& guide, GuideLevel level,
              const QColor& whiteLine, const QColor& objectLine)
{
    const double width = std::clamp(camera.scaleAt(withZ(guide.ghost, 0)) * 0.003, 1.0, 1.8);
    const auto addLine = [&](const Guide::Trail& trail, const QColor& colour, double alpha) {
        marks.lines.push_back({trail, theme::withAlpha(colour, alpha), width});
    };
    if (level >= GuideLevel::Line) {
        addLine(guide.approach, whiteLine, guide.stopsShort ? 0.4 : 0.75);
    }
    if (level >= GuideLevel::Ghost) {
        addLine(guide.white, whiteLine, level == GuideLevel::Paths ? 0.7 : 0.45);
        addLine(guide.object, objectLine, 0.95);
    }
    if (level >= GuideLevel::Ghost && guide.stopsShort) {
        constexpr double dotRadius = 0.009; // m
        marks.patches.push_back({arcOf({*guide.stopsShort, dotRadius}), theme::bad});
    }
}

} // namespace

Marks::Marks(const Scene& scene, const Camera& camera)
{
    if (scene.showD) {
        const Markings& markings = Table::of(scene.table).markings;
        patches.push_back(
            {arcOf({{markings.baulkLine, 0}, markings.dRadius}, 90, 180), theme::withAlpha(Qt::white, 0.13)});
    }
    for (const Ring& ring : scene.rings) {
        if (ring.filled) {
            patches.push_back({arcOf(ring.circle), theme::withAlpha(ring.colour, 0.16)});
        }
        lines.push_back({arcOf(ring.circle), theme::withAlpha(ring.colour, ring.filled ? 0.6 : 0.95), 1.6});
    }
    if (scene.hint) {
        addGuide(*this, camera, *scene.hint, GuideLevel::Paths, theme::sky.lighter(135),
                 theme::gold.lighter(120));
        if (scene.showD) {
            ghosts.push_back({scene.hint->approach.front(), theme::sky});
        }
        ghosts.push_back({scene.hint->ghost, theme::sky});
    }
    if (scene.guide) {
        const QColor colour = scene.guideIsFoul ? theme::bad : QColor(Qt::white);
        addGuide(*this, camera, *scene.guide, scene.guideLevel, colour,
                 scene.guideIsFoul ? theme::bad : theme::gold.lighter(120));
        if (scene.guideLevel >= GuideLevel::Ghost) {
            ghosts.push_back({scene.guide->ghost, colour});
        }
    }
}

} // namespace snooker
