#include "ui/dialogs/sheet_stack.h"

#include "ui/dialogs/dialog.h"
#include "ui/render/theme.h"

#include <QApplication>
#include <QMainWindow>
#include <QPainter>
#include <QPointer>

#include <cmath>
#include <ranges>

namespace snooker {
namespace {

/// Sheets grow with the window, in steps, because each change restyles them.
double zoomFor(QSize window)
{
    constexpr QSizeF roomy(1100, 680); // Holds the largest sheet at its designed size.
    constexpr double step = 0.25;
    const double fit = std::min(window.width() / roomy.width(), window.height() / roomy.height());
    return std::max(1.0, step * std::floor(fit / step));
}

} // namespace

/// Covers the window, dims it and holds one dialog in the middle.
class SheetStack::Layer : public QWidget {
public:
    Layer(SheetStack& stack, Dialog& sheet)
        : QWidget(&stack), dialog(sheet), formerFocus(stack.window()->focusWidget()), m_stack(stack)
    {
        setAttribute(Qt::WA_NoMousePropagation);
        dialog.setParent(this);
        cover();
        dialog.installEventFilter(this);
    }

    void cover()
    {
        setGeometry(m_stack.rect());
        dialog.setZoom(zoomFor(size()));
        place({0, 0});
    }

    Dialog& dialog;
    QPointer<QWidget> formerFocus;
    QPointer<QWidget> focusWhenSetAside;
    int timesSetAside = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::LayoutRequest) {
            place(dialog.size()); // It never shrinks, or buttons would move from under the pointer.
        } else if (event->type() == QEvent::HideToParent) {
            dialog.removeEventFilter(this);
            m_stack.remove(this);
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), QColor(3, 5, 8, 165));
        painter.translate(dialog.pos());
        dialog.paintSheet(painter);
    }

private:
    void place(QSize least)
    {
        constexpr int gap = 4; // px to the window's edge
        const QSize room = size().shrunkBy(dialog.rim() + gap);
        QRect box({}, dialog.sizeWithin(room).expandedTo(least).boundedTo(room));
        box.moveCenter(rect().center());
        if (box != dialog.geometry()) {
            dialog.setGeometry(box);
            update();
        }
    }

    SheetStack& m_stack;
};

SheetStack::SheetStack(QMainWindow* window) : QWidget(window), m_window(window)
{
    hide();
    window->installEventFilter(this);
}

/// From the top down, because a dialog may belong to one below it.
SheetStack::~SheetStack()
{
    hide(); // Takes the focus from a field while its dialog can still hear of that.
    for (Layer* layer : std::views::reverse(m_layers)) {
        layer->dialog.removeEventFilter(layer);
        delete layer;
    }
}

SheetStack* SheetStack::of(const QWidget* widget)
{
    return widget ? widget->window()->findChild<SheetStack*>({}, Qt::FindDirectChildrenOnly) : nullptr;
}

void SheetStack::push(Dialog* dialog)
{
    if (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
    connect(dialog->parent(), &QObject::destroyed, dialog, [dialog] { delete dialog; });
    QWidget* firstFocus = dialog->focusWidget() ? dialog->focusWidget() : dialog;
    setGeometry(m_window->rect());
    m_layers.push_back(new Layer(*this, *dialog));
    dialog->show();
    m_layers.back()->show();
    show();
    firstFocus->setFocus();
    enableOnlyTheTop();
    emit changed();
}

Dialog* SheetStack::top() const
{
    return m_layers.empty() || m_layers.back()->timesSetAside > 0 ? nullptr : &m_layers.back()->dialog;
}

void SheetStack::setAside()
{
    if (top()) {
        m_layers.back()->focusWhenSetAside = m_window->focusWidget();
    }
    for (Layer* layer : m_layers) {
        ++layer->timesSetAside;
        layer->hide();
    }
    enableOnlyTheTop();
    hide();
    emit changed();
}

void SheetStack::bringBack()
{
    for (Layer* layer : m_layers) {
        layer->timesSetAside = std::max(0, layer->timesSetAside - 1);
        layer->setVisible(layer->timesSetAside == 0);
    }
    if (top()) {
        show();
        enableOnlyTheTop();
        QWidget* focus = m_layers.back()->focusWhenSetAside;
        (focus && focus->isVisible() ? focus : top())->setFocus();
        emit changed();
    }
}

void SheetStack::rejectAll()
{
    const std::vector<Layer*> open = m_layers;
    for (const Layer* layer : std::views::reverse(open)) {
        if (std::ranges::count(m_layers, layer) > 0) {
            layer->dialog.reject();
        }
    }
}

void SheetStack::remove(Layer* layer)
{
    const auto above = m_layers.erase(std::ranges::find(m_layers, layer));
    enableOnlyTheTop();
    if (above != m_layers.end()) {
        (*above)->formerFocus = layer->formerFocus;
    } else if (QWidget* former = layer->formerFocus; former && former->isVisible() && former->isEnabled()) {
        former->setFocus();
    } else {
        (top() ? top() : m_window->centralWidget())->setFocus();
    }
    layer->hide();
    layer->deleteLater();
    setHidden(top() == nullptr);
    emit changed();
}

/// What is disabled gets no keys, shortcuts or focus.
void SheetStack::enableOnlyTheTop()
{
    m_window->menuWidget()->setEnabled(top() == nullptr);
    m_window->centralWidget()->setEnabled(top() == nullptr);
    for (Layer* layer : m_layers) {
        layer->setEnabled(&layer->dialog == top());
    }
    if (QWidget* fileChooser = QApplication::activeModalWidget()) {
        fileChooser->setEnabled(true); // It has to be answered first, whatever became of its parent.
    }
}

bool SheetStack::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        setGeometry(m_window->rect());
        std::ranges::for_each(m_layers, &Layer::cover);
    }
    return false;
}

} // namespace snooker
