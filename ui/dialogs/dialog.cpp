#include "ui/dialogs/dialog.h"

#include "ui/dialogs/sheet_stack.h"
#include "ui/kit/style_sheet.h"
#include "ui/kit/widgets.h"
#include "ui/render/theme.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>
#include <QVBoxLayout>

namespace snooker {
namespace {

constexpr QMargins sheetPadding(14, 6, 14, 6);
constexpr int sheetSpacing = 12;

/// Asks for all the room that its contents want, and scrolls only if it gets less.
class BodyArea : public QScrollArea {
public:
    explicit BodyArea(QLayout* contents)
    {
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setWidgetResizable(true);
        setWidget(new QWidget);
        widget()->setLayout(contents);
        widget()->setAutoFillBackground(false);
        viewport()->setAutoFillBackground(false);
        contents->setContentsMargins({});
    }

    QSize sizeHint() const override { return widget()->sizeHint(); }
    QSize minimumSizeHint() const override { return {0, 0}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override
    {
        return widget()->hasHeightForWidth() ? widget()->heightForWidth(width) : sizeHint().height();
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::LayoutRequest) {
            updateGeometry();
        }
        return QScrollArea::event(event);
    }
};

} // namespace

Dialog::Dialog(QWidget* parent, const QString& title)
    : QDialog(parent), m_heading(makeLabel({}, "heading")), m_top(new QHBoxLayout), m_body(new QVBoxLayout),
      m_tools(new QHBoxLayout), m_choices(new QHBoxLayout)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setTitle(title);
    m_top->addWidget(m_heading, 1);
    m_body->setSpacing(10);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addLayout(m_tools);
    buttons->addSpacing(16);
    buttons->addStretch();
    buttons->addLayout(m_choices);

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setContentsMargins(sheetPadding);
    layout->setSpacing(sheetSpacing);
    layout->addLayout(m_top);
    layout->addWidget(new BodyArea(m_body), 1);
    layout->addLayout(buttons);
}

Dialog* Dialog::ask(QWidget* parent, const QString& title, const QString& text,
                    const std::vector<Choice>& choices)
{
    auto* dialog = new Dialog(parent, title);
    dialog->body()->addWidget(makeLabel(text));
    dialog->body()->addSpacing(4);
    for (const Choice& choice : choices) {
        dialog->addChoice(choice);
    }
    dialog->open();
    return dialog;
}

void Dialog::tell(QWidget* parent, const QString& title, const QString& text)
{
    ask(parent, title, text, {dismiss()});
}

void Dialog::open()
{
    if (testAttribute(Qt::WA_Resized)) {
        m_leastSize = size();
    }
    if (SheetStack* sheets = SheetStack::of(parentWidget())) {
        sheets->push(this);
    } else {
        QDialog::open();
    }
}

void Dialog::setTitle(const QString& title)
{
    setWindowTitle(title);
    setAccessibleName(title);
    m_heading->setText(title);
}

QPushButton* Dialog::addChoice(const Choice& choice)
{
    QPushButton* button = addButton(m_choices, choice.label, [this, act = choice.act] {
        done(act ? Accepted : Rejected);
        if (act) {
            act();
        }
    });
    button->setToolTip(choice.tip);
    if (choice.primary) {
        setPrimary(button);
        button->setFocus();
    }
    return button;
}

QPushButton* Dialog::addTool(const QString& label, const std::function<void()>& act)
{
    return addButton(m_tools, label, act);
}

void Dialog::addTool(QWidget* tool)
{
    m_tools->addWidget(tool);
}

QPushButton* Dialog::addAside(const QString& label, const std::function<void()>& act)
{
    QPushButton* button = addButton(m_top, label, act);
    setRole(button, "aside");
    return button;
}

QPushButton* Dialog::addButton(QHBoxLayout* row, const QString& label, const std::function<void()>& act)
{
    auto* button = new QPushButton(literal(label));
    row->addWidget(button);
    connect(button, &QPushButton::clicked, this, act);
    return button;
}

void Dialog::hideHeading()
{
    m_heading->hide();
}

void Dialog::setPrimary(QPushButton* button)
{
    if (QPushButton* former = std::exchange(m_primary, button)) {
        setRole(former, nullptr);
    }
    setRole(button, "primary");
}

void Dialog::setZoom(double zoom)
{
    if (std::exchange(m_zoom, zoom) != zoom) {
        setStyleSheet(theme::zoomedStyleSheet(zoom));
        layout()->setContentsMargins(sheetPadding * zoom);
        layout()->setSpacing(qRound(sheetSpacing * zoom));
        QCoreApplication::sendPostedEvents(nullptr,
                                           QEvent::LayoutRequest); // Brings the size hints up to date.
    }
}

QSize Dialog::sizeWithin(QSize room) const
{
    ensurePolished();
    const QSize least = m_leastSize * m_zoom;
    const int width = std::min(room.width(), std::max(least.width(), sizeHint().width()));
    return {width, std::min(room.height(), std::max(least.height(), heightForWidth(width)))};
}

QMargins Dialog::rim() const
{
    return QMargins(12, 12, 12, 12) * m_zoom;
}

void Dialog::paintSheet(QPainter& painter) const
{
    constexpr QColor baize(0x16, 0x3d, 0x30);
    const QRectF sheet = QRectF(rect() + rim()).adjusted(0.5, 0.5, -0.5, -0.5);
    QLinearGradient fill(0, sheet.top(), 0, sheet.top() + 130 * m_zoom);
    fill.setStops({{0, baize}, {1, theme::surface}});
    QLinearGradient edge(sheet.topLeft(), sheet.bottomLeft());
    edge.setStops({{0, theme::gold}, {0.4, theme::withAlpha(theme::gold, 0.3)}, {1, theme::raised}});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(QPen(edge, 1));
    painter.drawRoundedRect(sheet, 16 * m_zoom, 16 * m_zoom);
}

void Dialog::focusInEvent(QFocusEvent* /*event*/)
{
    if (m_primary && m_primary->isEnabled()) {
        m_primary->setFocus();
    }
}

/// QDialog keeps track of its default button only when it is a window.
void Dialog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    } else if (m_primary) {
        m_primary->click();
    }
}

void Dialog::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintSheet(painter);
}

} // namespace snooker
