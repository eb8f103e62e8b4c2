#include "ui/hud/caption_board.h"

#include "ui/hud/figure.h"
#include "ui/render/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <array>
#include <utility>

namespace snooker {
namespace {

/// Lays captions out one under another, in design units.
class CaptionRows {
public:
    CaptionRows(const std::vector<Caption>& captions, double mostWidth) : m_captions(captions)
    {
        double detailWidth = 0;
        for (const Caption& caption : captions) {
            m_tabWidth = std::max(m_tabWidth, widthOf(headlineOf(caption), m_headlineFont));
            detailWidth = std::max(detailWidth, widthOf(caption.detail, m_detailFont));
        }
        m_tabWidth = std::min(m_tabWidth, mostWidth / 3);
        m_width = std::min(m_tabWidth + detailWidth + slant, mostWidth);
    }

    QSizeF size() const { return {m_width, static_cast<double>(m_captions.size()) * pitch - gap}; }

    void draw(QPainter& painter) const
    {
        for (QRectF row(0, 0, m_width, pitch - gap); const Caption& caption : m_captions) {
            const auto [fill, ink] = coloursOf(caption.tone);
            const QRectF tab(row.topLeft(), QSizeF(m_tabWidth + slant, row.height()));
            drawPlate(painter, row, broadcastBlue, slant);
            drawPlate(painter, tab, fill, slant);
            theme::drawText(painter, tab.adjusted(padding, 0, -padding, 0), Qt::AlignHCenter,
                            headlineOf(caption), m_headlineFont, ink);
            theme::drawText(painter, row.adjusted(m_tabWidth + padding, 0, -padding, 0),
                            Qt::AlignLeft | Qt::AlignAbsolute, caption.detail, m_detailFont, Qt::white);
            row.translate(0, pitch);
        }
    }

private:
    static constexpr double pitch = 45;
    static constexpr double gap = 3;
    static constexpr double slant = 10;
    static constexpr double padding = 22;

    static double widthOf(const QString& text, const QFont& font)
    {
        return QFontMetricsF(font).horizontalAdvance(text) + 2 * padding;
    }
    /// A plain one is headed by a name, which stays as it was typed.
    static QString headlineOf(const Caption& caption)
    {
        return caption.tone == Caption::Tone::Plain ? caption.headline : caption.headline.toUpper();
    }
    static std::pair<QColor, QColor> coloursOf(Caption::Tone tone)
    {
        constexpr auto colours = std::to_array<std::pair<QColor, QColor>>({{theme::text, theme::background},
                                                                           {theme::sky, theme::background},
                                                                           {theme::gold, theme::background},
                                                                           {alarmRed, {0xff, 0xff, 0xff}}});
        return colours[std::to_underlying(tone)];
    }

    const std::vector<Caption>& m_captions;
    QFont m_headlineFont = theme::font(20, QFont::Bold);
    QFont m_detailFont = theme::font(18, QFont::Medium);
    double m_tabWidth = 0;
    double m_width = 0;
};

} // namespace

CaptionBoard::CaptionBoard(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    parent->installEventFilter(this);
    m_wipe.setStartValue(0.0);
    m_wipe.setEndValue(1.0);
    m_wipe.setDuration(240);
    m_wipe.setEasingCurve(QEasingCurve::OutCubic);
    m_reading.setSingleShot(true);
    connect(&m_wipe, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_wipe, &QVariantAnimation::finished, this, [this] {
        if (m_wipe.direction() == QAbstractAnimation::Backward) {
            dismiss();
        }
    });
    connect(&m_reading, &QTimer::timeout, this, [this] {
        markStale();
        m_animated ? wipe(QAbstractAnimation::Backward) : dismiss();
    });
}

void CaptionBoard::add(const std::vector<Caption>& captions)
{
    using namespace std::chrono_literals;
    constexpr std::ptrdiff_t mostRows = 4;
    if (captions.empty()) {
        return;
    }
    if (std::exchange(m_stale, false)) {
        m_captions.clear();
    }
    m_captions.append_range(captions);
    m_captions.erase(m_captions.begin(), m_captions.end() - std::min(mostRows, std::ssize(m_captions)));

    QStringList spoken;
    for (const Caption& caption : m_captions) {
        spoken << caption.headline + " · " + caption.detail;
    }
    setAccessibleName(tr("Captions"));
    setAccessibleDescription(spoken.join('\n'));
    m_underPointer = false;
    layOut();
    show();
    m_reading.start(3000ms + 1200ms * std::ssize(m_captions));
    if (m_animated) {
        wipe(QAbstractAnimation::Forward);
    }
}

void CaptionBoard::dismiss()
{
    hide();
    m_reading.stop();
    m_wipe.stop();
    m_captions.clear();
    m_picture = {};
}

void CaptionBoard::layOut()
{
    const QSizeF room = parentWidget()->size();
    const double scale = std::max(0.8, std::min(room.width() / 1100, room.height() / 600));
    const CaptionRows rows(m_captions, 0.96 * room.width() / scale);
    const QSize size = (rows.size() * scale).toSize() + QSize(1, 1);
    m_picture = QImage(size * devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
    m_picture.setDevicePixelRatio(devicePixelRatio());
    m_picture.fill(Qt::transparent);
    QPainter painter(&m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    rows.draw(painter);

    const int margin = qRound(12 * scale);
    QRect place(
        {(parentWidget()->width() - size.width()) / 2, parentWidget()->height() - size.height() - margin},
        size);
    if (m_keepClear && (place + QMargins(margin, margin, margin, margin)).contains(m_keepClear->toPoint())) {
        place.moveTop(margin);
    }
    setGeometry(place);
    update();
}

void CaptionBoard::wipe(QAbstractAnimation::Direction direction)
{
    m_wipe.stop();
    m_wipe.setDirection(direction);
    m_wipe.start();
}

void CaptionBoard::paintEvent(QPaintEvent* /*event*/)
{
    const double shown = m_wipe.state() == QAbstractAnimation::Running ? m_wipe.currentValue().toDouble() : 1;
    QPainter painter(this);
    painter.setClipRect(0, 0, qRound(width() * shown), height());
    painter.setOpacity(m_underPointer ? 0.25 : 1);
    painter.drawImage(0, 0, m_picture);
}

void CaptionBoard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        dismiss();
    }
}

bool CaptionBoard::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (isHidden()) {
        return false;
    }
    if (event->type() == QEvent::Resize) {
        layOut();
    } else if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        const bool under = event->type() == QEvent::MouseMove &&
                           geometry().contains(static_cast<QMouseEvent*>(event)->pos());
        if (std::exchange(m_underPointer, under) != under) {
            update();
        }
    }
    return false;
}

} // namespace snooker
