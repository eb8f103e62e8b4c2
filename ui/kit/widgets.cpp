#include "ui/kit/widgets.h"

#include <QAction>
#include <QMenu>
#include <QRegularExpression>
#include <QShortcut>
#include <QStyle>

namespace snooker {

QLabel* makeLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setProperty("role", role);
    return label;
}

void setRole(QWidget* widget, const char* role)
{
    widget->setProperty("role", role);
    widget->style()->polish(widget);
    widget->update();
}

QString literal(QString text)
{
    return text.replace('&', "&&");
}

QPushButton* makeBarButton(const QString& text)
{
    auto* button = new QPushButton(text);
    button->setProperty("compact", true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return button;
}

QPushButton* makeBarButton(QAction* action)
{
    QPushButton* button = makeBarButton();
    const auto follow = [button, action] {
        static const QRegularExpression menuMarks(R"(\(&.\)|&|…)");
        button->setText(action->text().remove(menuMarks));
        button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        button->setEnabled(action->isEnabled());
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, [button, action] {
        // A button's own menu would run an event loop, inside which the screen might be closed.
        if (QMenu* menu = action->menu()) {
            menu->popup(button->mapToGlobal(QPoint(0, -menu->sizeHint().height())));
        } else {
            action->trigger();
        }
    });
    return button;
}

void bindKey(QAbstractButton* button, const QKeySequence& key)
{
    (new QShortcut(key, button, button, &QAbstractButton::click))->setAutoRepeat(false);
}

} // namespace snooker
