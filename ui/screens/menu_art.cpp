#include "ui/screens/menu_art.h"

#include "core/games/snooker/placing.h"
#include "ui/render/ball_painter.h"
#include "ui/render/theme.h"
#include "ui/studio/renderer.h"

#include <QPainter>

namespace snooker {

QImage renderOpeningPicture(QSize size, double pixelRatio, const Look& look)
{
    Position balls = rackedBalls(10, 1);
    balls.place(Ball::White, {1.5, 0.2});
    balls.place(blackBall, {1.33, 0.075});
    balls.place(red(11), {1.22, 0.21});
    balls.place(red(12), {0.7, 0.4});
    Scene scene = Scene::of(TablePreset::Tournament, balls, {look.cloth, false, look.venue});
    scene.cue = SceneCue{.white = balls[Ball::White], .shot = {.angle = 214, .elevation = 7}, .gap = 0.025};

    // The lens is wider than the picture, which moves the table to the right of the menu.
    const QSize pixels = size * pixelRatio;
    const Camera camera({{2.14, 0.1, 0.25}, 182, 10.5},
                        {{std::round(1.36 * pixels.width()), 1.0 * pixels.height()},
                         32 * std::max(1.0, 1.6 * size.height() / size.width())});
    QImage image = Renderer().pictureOf(scene, camera, pixelRatio).copy({{}, pixels});
    image.setDevicePixelRatio(pixelRatio);
    QPainter painter(&image);

    QLinearGradient shade(0, 0, 0.62 * size.width(), 0);
    shade.setStops({{0, theme::withAlpha(theme::background, 0.96)},
                    {0.5, theme::withAlpha(theme::background, 0.82)},
                    {1, theme::withAlpha(theme::background, 0)}});
    painter.fillRect(QRectF(0, 0, shade.finalStop().x(), size.height()), shade);
    return image;
}

void paintTitle(QPainter& painter, const QRectF& box, double progress)
{
    const auto stage = [&](double start, double length) {
        return 1 - std::pow(1 - std::clamp((progress - start) / length, 0.0, 1.0), 3);
    };
    const double unit = box.height() / 100;

    // The name rises letter by letter while the balls roll in under it.
    const QString name = "Snooker Battle";
    const QFont type = theme::font(52 * unit, QFont::ExtraBold);
    const QFontMetricsF metrics(type);
    painter.setFont(type);
    for (int i = 0; i < name.size(); ++i) {
        const double risen = stage(0.035 * i, 0.35);
        const double left = metrics.horizontalAdvance(name.left(i + 1)) - metrics.horizontalAdvance(name[i]);
        painter.setPen(
            theme::withAlpha(i < name.indexOf(' ') ? theme::text : theme::gold, 0.15 + 0.85 * risen));
        painter.drawText(box.topLeft() + QPointF(left, (48 + 10 * (1 - risen)) * unit), name[i]);
    }

    QFont chinese = theme::font(26 * unit, QFont::DemiBold);
    chinese.setLetterSpacing(QFont::AbsoluteSpacing, 6 * unit);
    painter.setFont(chinese);
    painter.setPen(theme::withAlpha(theme::gold, stage(0.3, 0.6)));
    painter.drawText(box.topLeft() + QPointF(0, 90 * unit), "决战斯诺克");

    const double end = metrics.horizontalAdvance(name) - 8 * unit;
    for (int i = 0; const Ball ball : {blackBall, pinkBall, blueBall, brownBall, greenBall, yellowBall,
                                       firstRed, Ball::White}) {
        const double rolled = stage(0.05 * i, 0.6);
        painter.setOpacity(std::min(1.0, 3 * rolled));
        paintBallIcon(painter, box.topLeft() + QPointF((end - 21 * unit * i++) * rolled, 80 * unit), 8 * unit,
                      {designOf(ball).colour});
    }
    painter.setOpacity(1);
}

} // namespace snooker
