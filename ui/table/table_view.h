#pragma once

#include "ui/studio/director.h"
#include "ui/studio/renderer.h"
#include "ui/table/camera_rig.h"

#include <QWidget>

namespace snooker {

/// Shows a scene from above, or in its venue through one of the cameras.
class TableView : public QWidget {
    Q_OBJECT

public:
    explicit TableView(QWidget* parent = nullptr);

    const Scene& scene() const { return m_scene; }
    /// Repaints only what has changed. A director's vantage takes the place of the rig's.
    void setScene(Scene scene, const Director::Moment& moment = {});
    CameraRig& rig() { return m_rig; }
    View view() const { return m_rig.view(); }

    /// A very large picture is drawn coarser while its camera moves.
    bool isCoarse() const { return m_sharpener.isActive(); }

    Camera camera() const;
    /// The bearing on the table that is up the screen.
    double facing() const;
    /// For a way on the screen, with y upward.
    Vec2 wayOnTable(Vec2 way) const;
    /// Where the white will show while a stroke from a place is aimed.
    std::optional<QPointF> pixelWhenAiming(Vec2 white) const;
    /// The place for a ball's centre under a pixel; nothing above the horizon.
    std::optional<Vec2> tablePointAt(QPointF pixel) const
    {
        return camera().pointAt(toVec(pixel), m_scene.equipment().ballRadius);
    }
    /// The pixel at a ball's centre; nothing behind the camera.
    std::optional<QPointF> pixelAt(Vec2 point) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    std::optional<Vantage> vantage() const;
    QRegion changesTo(const Scene& next) const;
    void paintFromAbove(QPainter& painter, const QRegion& exposed);
    void paintFrom(const Vantage& vantage, QPainter& painter);

    Scene m_scene;
    Director::Moment m_moment;
    CameraRig m_rig{this};
    QImage m_table; ///< The empty table from above; null until it is needed.

    std::optional<Renderer> m_renderer;
    QImage m_picture; ///< The renderer's last; null once the scene has changed.
    std::optional<Vantage> m_painted;
    QTimer m_sharpener;
};

} // namespace snooker
