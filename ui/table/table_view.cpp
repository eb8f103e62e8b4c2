#include "ui/table/table_view.h"

#include "ui/kit/language.h"
#include "ui/render/cue_painter.h"
#include "ui/render/scene_painter.h"
#include "ui/render/table_painter.h"
#include "ui/render/theme.h"
#include "ui/studio/replay_tag.h"

#include <QPaintEvent>
#include <QtMath>

namespace snooker {
namespace {

constexpr std::chrono::milliseconds restBeforeSharpening{50};
/// The most that are drawn for a moving camera. A whole 1080p screen has fewer.
constexpr double mostMovingPixels = 2.2e6;

} // namespace

TableView::TableView(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(160, 90);
    translated(this, [this] { setAccessibleName(tr("Snooker table")); });

    connect(&m_rig, &CameraRig::moved, this, qOverload<>(&QWidget::update));
    connect(&m_rig, &CameraRig::viewChanged, this, [this] {
        m_moment = {};
        if (view() == View::Overhead) {
            m_picture = {};
            m_painted.reset();
            m_renderer.reset();
            m_sharpener.stop();
        }
        update();
    });
    m_sharpener.setSingleShot(true);
    m_sharpener.setInterval(restBeforeSharpening);
    connect(&m_sharpener, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void TableView::setScene(Scene scene, const Director::Moment& moment)
{
    const bool restyled = scene.table != m_scene.table || scene.look != m_scene.look;
    if (restyled) {
        m_table = {};
    }
    const QRegion changed = changesTo(scene);
    const bool tagChanges = moment.isReplay != m_moment.isReplay;
    m_scene = std::move(scene);
    m_moment = moment;
    m_picture = {};
    update(restyled || tagChanges || vantage() != m_painted || isCoarse() ? rect() : changed);
}

std::optional<Vantage> TableView::vantage() const
{
    return m_moment.vantage ? m_moment.vantage : m_rig.vantageFor(m_scene, size());
}

Camera TableView::camera() const
{
    const std::optional<Vantage> from = vantage();
    return from ? from->cameraFor(size()) : tableCamera(size(), m_scene.table);
}

double TableView::facing() const
{
    const std::optional<Vantage> from = vantage();
    return from ? bearing((from->target - from->eye).xy()) : 90;
}

Vec2 TableView::wayOnTable(Vec2 way) const
{
    const Vec2 up = heading(facing());
    return view() == View::Overhead ? way : up * way.y - leftOf(up) * way.x;
}

std::optional<QPointF> TableView::pixelWhenAiming(Vec2 white) const
{
    if (view() != View::Cue) {
        return pixelAt(white);
    }
    const Camera down = behindTheCue(m_scene.table, {white}, m_rig.stance(), size()).cameraFor(size());
    return toPoint(down.toScreen(withZ(white, m_scene.equipment().ballRadius)));
}

std::optional<QPointF> TableView::pixelAt(Vec2 point) const
{
    const std::optional<Vec2> pixel = camera().project(withZ(point, m_scene.equipment().ballRadius));
    return pixel ? std::optional(toPoint(*pixel)) : std::nullopt;
}

QRegion TableView::changesTo(const Scene& next) const
{
    if (m_scene.hasMarks() || next.hasMarks()) {
        return rect();
    }
    const Camera from = camera();
    if (view() != View::Overhead) {
        return reachOfPieces(m_scene, from) +
               reachOfPieces(next, from); // A ball at rest mirrors those that move.
    }
    const double radius = next.equipment().ballRadius;
    QRegion changed;
    const auto addWhatIsOnlyIn = [&](const Scene& one, const Scene& other) {
        for (const SceneBall& ball : one.balls) {
            if (!std::ranges::contains(other.balls, ball)) {
                changed += boundsOf(from, ball, radius).toAlignedRect();
            }
        }
        if (one.cue) {
            changed += boundsOf(from, *one.cue, radius).toAlignedRect().adjusted(-2, -2, 2, 2);
        }
    };
    addWhatIsOnlyIn(m_scene, next);
    addWhatIsOnlyIn(next, m_scene);
    return changed;
}

void TableView::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    if (const std::optional<Vantage> from = vantage()) {
        paintFrom(*from, painter);
    } else {
        paintFromAbove(painter, event->region());
    }
}

void TableView::paintFromAbove(QPainter& painter, const QRegion& exposed)
{
    if (m_table.size() != size() * devicePixelRatio()) {
        m_table =
            renderTable(size(), devicePixelRatio(), m_scene.table, m_scene.look.cloth, theme::background);
    }
    painter.drawImage(0, 0, m_table);
    paintPieces(WorldPainter(painter, camera()), m_scene, exposed);
}

void TableView::paintFrom(const Vantage& vantage, QPainter& painter)
{
    const QSize pixels = size() * devicePixelRatio();
    const bool moved = m_painted && m_painted != vantage;
    const int coarseness =
        moved || isCoarse() ? qCeil(std::sqrt(1.0 * pixels.width() * pixels.height() / mostMovingPixels)) : 1;
    if (moved && coarseness > 1) {
        m_sharpener.start();
    }
    const QSize drawn((pixels.width() - 1) / coarseness + 1, (pixels.height() - 1) / coarseness + 1);
    if (moved || m_picture.size() != drawn) {
        const double pixelRatio = devicePixelRatio() / coarseness;
        m_picture = (m_renderer ? *m_renderer : m_renderer.emplace())
                        .pictureOf(m_scene, vantage.cameraFor(drawn), pixelRatio);
        m_picture.setDevicePixelRatio(pixelRatio);
        m_painted = vantage;
    }
    painter.drawImage(0, 0, m_picture);
    if (m_moment.isReplay) {
        paintReplayTag(painter, rect());
    }
}

/// The renderer stays, so that a replay shown over this screen finds the venue ready.
void TableView::hideEvent(QHideEvent* /*event*/)
{
    m_table = {};
}

} // namespace snooker
