#include "ui/dialogs/profile_fields.h"

#include "ui/dialogs/emblems.h"
#include "ui/kit/widgets.h"

#include <QFocusEvent>
#include <QGridLayout>
#include <QLineEdit>
#include <QToolButton>

namespace snooker {

NameBox::NameBox(const Roster& roster, const QString& label, const QString& name)
{
    setRole(this, "name");
    setEditable(true);
    setInsertPolicy(NoInsert);
    setCompleter(nullptr); // It would turn Al into Alice.
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(12);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleName(label);
    lineEdit()->setAccessibleName(label);
    lineEdit()->setMaxLength(longestName);

    QStringList keys;
    for (const Profile& person : roster.everyone()) {
        addItem(iconOf(person.picture), Words::name(person.name));
        keys << nameKey(person.name);
    }
    // The picture beside the text follows whoever has been typed.
    connect(this, &QComboBox::editTextChanged, this, [this, keys](const QString& text) {
        if (const auto row = static_cast<int>(keys.indexOf(nameKey(text))); row != currentIndex()) {
            const QSignalBlocker quiet(this);
            const int cursor = lineEdit()->cursorPosition();
            setCurrentIndex(row);
            setEditText(text);
            lineEdit()->setCursorPosition(cursor);
        }
    });
    setCurrentIndex(static_cast<int>(keys.indexOf(nameKey(name))));
    setEditText(Words::name(name));
    lineEdit()->setCursorPosition(0);
}

void NameBox::beginTyping()
{
    setFocus();
    const auto length = static_cast<int>(currentText().size());
    lineEdit()->setSelection(length, -length); // Backwards, so that a long name shows its beginning.
}

void NameBox::focusInEvent(QFocusEvent* event)
{
    QComboBox::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason) { // Queued, or the click would undo it.
        QMetaObject::invokeMethod(lineEdit(), &QLineEdit::selectAll, Qt::QueuedConnection);
    }
}

QWidget* portraitFor(NameBox* box, const Roster& roster, const QColor& ring)
{
    auto* portrait = new Canvas({116, 116});
    const auto follow = [=, &roster] {
        const Profile person = roster.findByName(box->name()).value_or(Profile::named({}, box->name()));
        portrait->setArt(portraitArt(person.picture, ring));
    };
    follow();
    QObject::connect(box, &NameBox::editTextChanged, portrait, follow);
    return portrait;
}

PicturePicker::PicturePicker(int columns)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (int index = 0; const Picture picture : allOf<Picture>()) {
        auto* button = new QToolButton;
        button->setProperty("role", "picture");
        button->setCheckable(true);
        button->setIcon(iconOf(picture));
        button->setAccessibleName(Words::of(picture));
        button->setToolTip(Words::of(picture));
        m_buttons.addButton(button, index);
        grid->addWidget(button, index / columns, index % columns);
        ++index;
    }
    grid->setColumnStretch(columns, 1);
    connect(&m_buttons, &QButtonGroup::idClicked, this, &PicturePicker::picked);
}

} // namespace snooker
