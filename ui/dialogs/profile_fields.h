#pragma once

#include "ui/services/roster.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QComboBox>

namespace snooker {

/// A name to type, or to pick from those who have played.
class NameBox : public QComboBox {
public:
    NameBox(const Roster& roster, const QString& label, const QString& name);

    QString name() const { return tidyName(currentText()); }
    /// Takes the focus, so that what is typed next replaces the name. A first click does the same.
    void beginTyping();

protected:
    void focusInEvent(QFocusEvent* event) override;
};

/// A large picture of whoever is named in a box.
QWidget* portraitFor(NameBox* box, const Roster& roster, const QColor& ring);

/// All the pictures, of which one is chosen.
class PicturePicker : public QWidget {
    Q_OBJECT

public:
    explicit PicturePicker(int columns);

    Picture picture() const { return static_cast<Picture>(m_buttons.checkedId()); }
    void setPicture(Picture picture) { m_buttons.button(static_cast<int>(picture))->setChecked(true); }

signals:
    void picked();

private:
    QButtonGroup m_buttons;
};

} // namespace snooker
