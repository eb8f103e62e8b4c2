#include "ui/dialogs/card_picker.h"

#include "ui/kit/style_sheet.h"
#include "ui/kit/widgets.h"
#include "ui/render/theme.h"

#include <QEvent>
#include <QGridLayout>
#include <QPainter>

namespace snooker {
namespace {

class CardButton : public QPushButton {
public:
    CardButton()
    {
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

    void setFace(const CardFace& face)
    {
        m_face = face;
        setText(literal(face.title));
        setAccessibleDescription(face.caption);
        setToolTip(face.tip);
        update();
    }

    QSize sizeHint() const override
    {
        return QSize(104, m_face.caption.isEmpty() ? 70 : 84) * theme::zoomOf(this);
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        paintZoomed(this, [this](QPainter& painter, const QRectF& box) {
            const QRectF card = box.adjusted(1, 1, -1, -1);
            const QRectF words =
                card.adjusted(6, card.height() - (m_face.caption.isEmpty() ? 26 : 41), -6, 0);
            paintPlate(painter, card);
            paintWords(painter, words);
            const QRectF picture(words.left(), card.top() + 6, words.width(), words.top() - card.top() - 7);
            painter.setOpacity(isCheckable() && !isChecked() && !underMouse() ? 0.62 : 1);
            m_face.art(painter, picture);
        });
    }

private:
    void paintPlate(QPainter& painter, const QRectF& card) const
    {
        constexpr QColor lit(0x4a, 0x40, 0x26);
        const QColor usual = underMouse() ? theme::raised.lighter(115) : theme::raised.darker(112);
        QLinearGradient fill(card.topLeft(), card.bottomLeft());
        fill.setStops({{0, isChecked() ? lit : usual}, {1, theme::panel}});
        const bool marked = isChecked() || underMouse();
        const QColor edge = marked ? theme::gold : theme::raised;
        painter.setBrush(fill);
        painter.setPen(QPen(hasFocus() ? theme::text : edge, isChecked() || hasFocus() ? 2 : 1));
        painter.drawRoundedRect(card, 10, 10);
    }

    void paintWords(QPainter& painter, const QRectF& words) const
    {
        theme::drawText(painter, {words.topLeft(), QSizeF(words.width(), 22)}, Qt::AlignHCenter, m_face.title,
                        theme::font(14, QFont::DemiBold), isChecked() ? theme::gold : theme::text);
        theme::drawText(painter, words.adjusted(0, 20, 0, -5), Qt::AlignHCenter, m_face.caption,
                        theme::font(12), theme::muted);
    }

    CardFace m_face;
};

} // namespace

CardPicker::CardPicker(const QString& name, const std::vector<CardFace>& faces, int columns, Use use)
{
    setAccessibleName(name);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(7);
    for (int index = 0; const CardFace& face : faces) {
        auto* card = new CardButton;
        card->setFace(face);
        card->setCheckable(use == Use::Select);
        card->setAutoDefault(use == Use::Open);
        card->installEventFilter(this);
        m_cards.addButton(card, index);
        grid->addWidget(card, index / columns, index % columns);
        ++index;
    }
    m_cards.setExclusive(use == Use::Select);
    if (use == Use::Open) {
        connect(&m_cards, &QButtonGroup::idClicked, this, &CardPicker::picked);
    }
    connect(&m_cards, &QButtonGroup::idToggled, this, [this](int index, bool marked) {
        if (marked) {
            emit picked(index);
        }
    });
}

void CardPicker::setFace(int index, const CardFace& face) const
{
    static_cast<CardButton*>(card(index))->setFace(face);
}

void CardPicker::setCurrent(int index) const
{
    card(index)->setChecked(true);
}

bool CardPicker::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
        emit visited(m_cards.id(static_cast<QAbstractButton*>(watched)));
    }
    return false;
}

} // namespace snooker
