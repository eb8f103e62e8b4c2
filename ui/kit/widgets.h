#pragma once

#include "ui/kit/words.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

// Small factories that keep widgets consistent. A role picks a style in resources/theme.qss.

namespace snooker {

/// A label that wraps, and shows its text as typed whatever markup it holds.
QLabel* makeLabel(const QString& text = {}, const char* role = nullptr);

/// Restyles a widget that may be on show already.
void setRole(QWidget* widget, const char* role);

/// Text for a button, which would otherwise take an ampersand for a shortcut.
QString literal(QString text);

/// A button for the bar under the table. A click on it leaves the keyboard with the table.
QPushButton* makeBarButton(const QString& text = {});
/// One that follows an action.
QPushButton* makeBarButton(QAction* action);

/// Makes a key click a button while it is shown. A button's own shortcut waits a tenth of a second, which
/// would let the next key overtake it.
void bindKey(QAbstractButton* button, const QKeySequence& key);

/// Lists values in a box, or names them afresh if it lists them already.
template <typename Values, typename Name>
void setChoices(QComboBox* box, const Values& values, Name name)
{
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents); // Or it keeps the width that it first had.
    for (int row = 0; const auto value : values) {
        if (row == box->count()) {
            box->addItem({}, static_cast<int>(value));
        }
        box->setItemText(row++, name(value));
    }
}

template <typename Enum>
void setChoices(QComboBox* box)
{
    setChoices(box, allOf<Enum>(), [](Enum value) { return Words::of(value); });
}

template <typename Value>
Value chosen(const QComboBox* box)
{
    return static_cast<Value>(box->currentData().toInt());
}

template <typename Value>
void choose(QComboBox* box, Value value)
{
    box->setCurrentIndex(std::max(0, box->findData(static_cast<int>(value))));
}

} // namespace snooker
