#include "ui/dialogs/celebration.h"

#include "ui/dialogs/emblems.h"
#include "ui/kit/style_sheet.h"
#include "ui/kit/widgets.h"
#include "ui/render/theme.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPainterPath>
#include <QRandomGenerator>

namespace snooker {
namespace {

constexpr double confettiTime = 4;  // s
constexpr double lightsReach = 420; // px

/// Wedges of light that fade away from a point.
void paintRays(QPainter& painter, const QPainterPath& stage, QPointF centre, double turn)
{
    constexpr int rays = 14;
    QConicalGradient wedges(centre, turn);
    for (int edge = 0; edge <= 2 * rays; ++edge) {
        wedges.setColorAt(edge / (2.0 * rays), theme::withAlpha(theme::gold, edge % 2 == 0 ? 0.42 : 0.08));
    }
    QRadialGradient fade(centre, lightsReach);
    fade.setStops({{0, theme::withAlpha(theme::background, 0)}, {1, theme::background}});
    painter.fillPath(stage, wedges);
    painter.fillPath(stage, fade);
}

/// Each piece is a function of the time, so that none has to be kept. It fades behind the words.
void paintConfetti(QPainter& painter, const QRectF& box, const QRectF& words, double seconds)
{
    constexpr std::array colours{theme::gold, theme::text, theme::good, theme::sky, theme::bad, theme::gold};
    constexpr int pieces = 150;
    constexpr double longestFall = 2; // s
    QRandomGenerator dice(1);
    for (int piece = 0; piece < pieces; ++piece) {
        const double across = dice.bounded(box.width());
        const double fall = longestFall * (0.6 + dice.bounded(0.4));
        const double age = seconds + 0.3 - dice.bounded(confettiTime - longestFall);
        const double flutter = dice.bounded(6.0) + age * (4 + dice.bounded(5.0));
        if (age > 0 && age < fall) {
            const QPointF at(across + 9 * std::sin(flutter / 2), box.height() * age / fall);
            const double clearance =
                std::max({words.left() - at.x(), words.top() - at.y(), at.y() - words.bottom()});
            painter.save();
            painter.setOpacity(std::min({1.0, 5 * (1 - age / fall), std::max(0.25, 0.25 + clearance / 16)}));
            painter.translate(at);
            painter.rotate(25 * flutter);
            painter.scale(1, std::cos(flutter));
            painter.fillRect(QRectF(-4, -2.5, 8, 5), colours[piece % colours.size()]);
            painter.restore();
        }
    }
}

} // namespace

Celebration::Celebration(const QString& headline, const QString& detail, bool reducedMotion)
    : m_place(new Canvas({164, 112})), m_headline(makeLabel(headline, "headline")),
      m_detail(makeLabel(detail)), m_score(makeLabel({}, "figure")), m_scoreCaption(makeLabel({}, "section")),
      m_reducedMotion(reducedMotion)
{
    auto* words = new QVBoxLayout;
    words->setSpacing(4);
    words->addStretch();
    words->addWidget(m_headline);
    words->addWidget(m_detail);
    words->addStretch();
    auto* score = new QVBoxLayout;
    score->setSpacing(0);
    score->addStretch();
    for (QLabel* label : {m_score, m_scoreCaption}) {
        label->setWordWrap(false);
        label->setAlignment(Qt::AlignCenter);
        label->setContentsMargins(12, 0, 12, 0);
        label->hide();
        score->addWidget(label);
    }
    score->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 18, 4);
    row->addWidget(m_place);
    row->addLayout(words, 1);
    row->addLayout(score);
    connect(&m_clock, &RefreshClock::ticked, this, [this](double seconds) {
        *m_cheered += seconds;
        m_clock.setRunning(*m_cheered < confettiTime);
        update();
    });
}

void Celebration::setPicture(Art picture)
{
    m_picture = std::move(picture);
    update();
}

void Celebration::setPortrait(Portrait portrait)
{
    m_bareHeaded = !wearsCrown(portrait);
    setPicture(portraitArt(portrait, theme::gold));
}

void Celebration::setScore(const QString& score, const QString& caption)
{
    m_score->setText(score);
    m_scoreCaption->setText(caption);
    m_score->show();
    m_scoreCaption->show();
}

void Celebration::setDetail(const QString& detail)
{
    m_detail->setText(detail);
}

void Celebration::cheer()
{
    if (!m_cheered) {
        m_cheered = m_reducedMotion ? confettiTime : 0;
        m_clock.setRunning(!m_reducedMotion);
        update();
    }
}

void Celebration::paintEvent(QPaintEvent* /*event*/)
{
    paintZoomed(this, [this](QPainter& painter, const QRectF& box) { paintStage(painter, box); });
}

void Celebration::paintStage(QPainter& painter, const QRectF& box) const
{
    const double side = std::min(0.7 * box.height(), 124.0);
    const QPointF centre(m_place->geometry().center().x() / theme::zoomOf(this), 0.56 * box.height());
    const QRectF picture(centre - QPointF(side, side) / 2, QSizeF(side, side));
    QPainterPath stage;
    stage.addRoundedRect(box, 10, 10);
    painter.fillPath(stage, theme::background);
    if (!m_cheered) {
        QRadialGradient glow(centre.x(), box.center().y(), lightsReach);
        glow.setStops({{0, theme::withAlpha(theme::sky, 0.26)}, {1, theme::withAlpha(theme::sky, 0)}});
        painter.fillPath(stage, glow);
        m_picture(painter, picture.translated(0, box.center().y() - centre.y()));
        return;
    }
    const double left = std::max(0.0, 1 - *m_cheered / confettiTime);
    paintRays(painter, stage, centre, 60 * left * left);
    m_picture(painter, picture);
    if (m_bareHeaded) {
        paintCrown(painter, {picture.topLeft() + QPointF(0.3, -0.27) * side, picture.size() * 0.4});
    }
    const QRectF words = m_headline->geometry() | m_detail->geometry();
    const double zoom = theme::zoomOf(this);
    paintConfetti(painter, box, {words.topLeft() / zoom, words.size() / zoom}, *m_cheered);
}

} // namespace snooker
