#pragma once

#include "ui/table/scene.h"

#include <QWidget>

namespace snooker {

/// A close view of where the white will make contact. A ball on the table is too small to aim at by eye.
class Magnifier : public QWidget {
    Q_OBJECT

public:
    Magnifier();

    void setScene(const Scene& scene);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Scene> m_scene; ///< Nothing while nobody is aiming.
};

} // namespace snooker
