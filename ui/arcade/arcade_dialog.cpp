#include "ui/arcade/arcade_dialog.h"

#include "core/formats/level_json.h"
#include "ui/arcade/shark/shark_screen.h"
#include "ui/arcade/snake/field_painter.h"
#include "ui/arcade/snake/snake_screen.h"
#include "ui/dialogs/canvas.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/kit/language.h"
#include "ui/kit/widgets.h"
#include "ui/render/theme.h"

#include <QVBoxLayout>

namespace snooker::arcade {
namespace {

constexpr QSize pictureSize(390, 220);

} // namespace

ArcadeDialog::ArcadeDialog(QWidget* parent, const Services& services)
    : Dialog(parent, Arcade::title()), m_services(services)
{
    resize(840, 470);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(26);
    body()->addLayout(columns);
    columns->addLayout(makeSnakeColumn(), 1);
    columns->addLayout(makeSharkColumn(), 1);
    addTool(tr("Open a Snake level…"), [this] { openLevel(); });
    addChoice(cancel());
}

QVBoxLayout* ArcadeDialog::makeColumn(Machine game, const QString& about,
                                      const std::function<void(QPainter&)>& paint)
{
    constexpr int fineness = 2; // Sharp at scale 2, and on a large sheet.
    QPixmap pixmap(pictureSize * fineness);
    {
        QPainter painter(&pixmap);
        painter.scale(fineness, fineness);
        paint(painter);
    }
    auto* picture = new Canvas(pictureSize * 0.8, [pixmap](QPainter& painter, const QRectF& box) {
        const double scale = std::max(box.width() / pixmap.width(), box.height() / pixmap.height());
        QBrush fill(pixmap);
        fill.setTransform(QTransform::fromScale(scale, scale));
        theme::drawPanel(painter, box, fill, 10);
    });
    picture->setAccessibleName(Arcade::titleOf(game));

    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(picture, 1);
    column->addWidget(makeLabel(Arcade::titleOf(game), "value"));
    column->addWidget(makeLabel(about, "note"));
    return column;
}

QVBoxLayout* ArcadeDialog::makeSnakeColumn()
{
    const Tour tour = shippedTour();
    QVBoxLayout* column = makeColumn(Machine::Snake, tr("Glide through the club at night, and rob it blind."),
                                     [&](QPainter& painter) {
                                         const SnakeGame game(tour.levels[1], 1);
                                         const Vec3 head = withZ(game.snake().pointAt(0), 0);
                                         const Camera camera(Camera::Pose::orbiting(head, 135, 30, 6.5),
                                                             {{pictureSize.width(), pictureSize.height()}});
                                         paintField(painter, {{}, pictureSize}, camera, game);
                                     });

    auto* levels = new QComboBox;
    levels->setAccessibleName(tr("First level"));
    for (const auto& level : tour.levels) {
        const QString name = inCurrentLanguage(level->name);
        levels->addItem(levels->count() == 0 ? tr("Tutorial: %1").arg(name)
                                             : tr("Level %1: %2").arg(levels->count()).arg(name));
    }
    QPushButton* play = makePlayButton(Arcade::invitationTo(Machine::Snake), [this, levels] {
        m_services.navigator.showScreen(
            new SnakeScreen(m_services, shippedTour(levels->currentIndex()), freshSeed()));
    });
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(levels, 1);
    row->addWidget(play);
    setPrimary(play);
    play->setFocus();
    return column;
}

QVBoxLayout* ArcadeDialog::makeSharkColumn()
{
    QVBoxLayout* column =
        makeColumn(Machine::Shark, tr("Eat everything that swims, and keep clear of the bubbles."),
                   [](QPainter& painter) {
                       // Closer than in the game, so that the fish can be made out.
                       const QRectF sea(QPointF(-200, -110), QSizeF(seaSize.x, seaSize.y) * 0.45);
                       SeaPainter().paint(painter, sea, SharkGame(3), {});
                   });
    column->addWidget(makePlayButton(Arcade::invitationTo(Machine::Shark),
                                     [this] { Arcade::start(Machine::Shark, m_services); }));
    return column;
}

QPushButton* ArcadeDialog::makePlayButton(const QString& label, const std::function<void()>& play)
{
    auto* button = new QPushButton(label);
    button->setProperty("role", "primary");
    connect(button, &QPushButton::clicked, this, play);
    return button;
}

void ArcadeDialog::openLevel()
{
    FileDialogs::open(this, {tr("Snake levels"), "json"}, [this](const QString& path) {
        m_services.navigator.showScreen(
            new SnakeScreen(m_services, Tour::own(readLevelFile(path)), freshSeed()));
    });
}

} // namespace snooker::arcade
