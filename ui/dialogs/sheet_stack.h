#pragma once

#include <QWidget>

class QMainWindow;

namespace snooker {

class Dialog;

/// Shows a window's dialogs inside it, each as a sheet over all that came before, which is dimmed and takes
/// no input. A sheet is a child widget, so it needs nothing of the window manager or of a compositor.
class SheetStack : public QWidget {
    Q_OBJECT

public:
    explicit SheetStack(QMainWindow* window);
    ~SheetStack() override;

    /// That of the window to which a widget belongs; null if it has none.
    static SheetStack* of(const QWidget* widget);

    /// Keeps a dialog until it is hidden, or its parent is deleted.
    void push(Dialog* dialog);
    /// Null if none is open.
    Dialog* top() const;
    /// Hides the open sheets as they are, until the matching bringBack(). Others can open meanwhile.
    void setAside();
    void bringBack();
    /// Those that are set aside too.
    void rejectAll();

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Layer;

    void remove(Layer* layer);
    void enableOnlyTheTop();

    QMainWindow* m_window;
    std::vector<Layer*> m_layers;
};

} // namespace snooker
