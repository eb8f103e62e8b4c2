#pragma once

#include "ui/kit/choice.h"

#include <QDialog>

class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace snooker {

/// A heading, a body and a row of buttons. open() shows it as a sheet in its parent's window, and it deletes
/// itself when it closes. Whatever screen is behind it waits meanwhile.
///
/// It is as large as its contents need, or as resize() asked before it opened. A body that does not fit the
/// window scrolls.
class Dialog : public QDialog {
    Q_OBJECT

public:
    Dialog(QWidget* parent, const QString& title);

    /// Puts a question. Esc, and a choice with no action, close it and do nothing more.
    static Dialog* ask(QWidget* parent, const QString& title, const QString& text,
                       const std::vector<Choice>& choices);
    static void tell(QWidget* parent, const QString& title, const QString& text);
    static Choice cancel() { return {tr("Cancel"), {}}; }
    static Choice dismiss() { return {tr("Close"), {}, true}; }

    void open() override;
    void setTitle(const QString& title);
    QVBoxLayout* body() const { return m_body; }
    /// A button on the right, which closes the dialog and then acts. A primary one answers Enter.
    QPushButton* addChoice(const Choice& choice);
    /// A button on the left, which leaves the dialog open.
    QPushButton* addTool(const QString& label, const std::function<void()>& act);
    void addTool(QWidget* tool);
    /// A quiet button beside the heading, for what is seldom wanted.
    QPushButton* addAside(const QString& label, const std::function<void()>& act);

    /// Draws everything so many times as large as it was designed.
    void setZoom(double zoom);
    QSize sizeWithin(QSize room) const;
    /// How far the sheet reaches beyond the dialog. Its round corners are out there, so the dialog itself is
    /// opaque, and a change in it never repaints the game.
    QMargins rim() const;
    void paintSheet(QPainter& painter) const;

protected:
    /// For a dialog that shows its title in a way of its own.
    void hideHeading();
    /// Makes a button the gold one, which answers Enter.
    void setPrimary(QPushButton* button);

    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QPushButton* addButton(QHBoxLayout* row, const QString& label, const std::function<void()>& act);

    QLabel* m_heading;
    QHBoxLayout* m_top;
    QVBoxLayout* m_body;
    QHBoxLayout* m_tools;
    QHBoxLayout* m_choices;
    QPushButton* m_primary = nullptr;
    QSize m_leastSize{400, 0}; ///< At a zoom of 1.
    double m_zoom = 1;
};

} // namespace snooker
