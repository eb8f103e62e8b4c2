#pragma once

#include "ui/dialogs/dialog.h"

namespace snooker {

/// The rules and controls in brief.
class HelpDialog : public Dialog {
    Q_OBJECT

public:
    /// A page whose rows each have a term and what it means.
    struct Topic {
        QString title;
        QList<std::pair<QString, QString>> rows;
    };

    /// The extra topics follow snooker's own. It opens at the one with the given title, if there is one.
    HelpDialog(QWidget* parent, const std::vector<Topic>& extraTopics, const QString& openAt = {});

private:
    static Topic basics();
    static Topic games();
    static Topic mouse();
    static Topic keyboard();
    static Topic cameras();
};

} // namespace snooker
