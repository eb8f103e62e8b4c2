#pragma once

#include "ui/arcade/arcade.h"

namespace snooker::arcade {

/// Offers the two games, each under a picture of itself.
class ArcadeDialog : public Dialog {
    Q_OBJECT

public:
    ArcadeDialog(QWidget* parent, const Services& services);

private:
    static QVBoxLayout* makeColumn(Machine game, const QString& about,
                                   const std::function<void(QPainter&)>& paint);
    QVBoxLayout* makeSnakeColumn();
    QVBoxLayout* makeSharkColumn();
    QPushButton* makePlayButton(const QString& label, const std::function<void()>& play);
    void openLevel();

    Services m_services;
};

} // namespace snooker::arcade
