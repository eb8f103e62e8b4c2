#pragma once

#include "core/match/match.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/screens/saving_dialog.h"
#include "ui/services/services.h"

namespace snooker {

class Announcer;
class TablePanel;

/// Asks what to save and where, and saves it: a clip of a match, or a picture of a panel.
class Recorder {
    Q_DECLARE_TR_FUNCTIONS(Recorder)

public:
    Recorder(TablePanel& panel, const Services& services, Announcer& announcer)
        : m_panel(panel), m_services(services), m_announcer(announcer)
    {
    }

    /// Of a stroke, or of the break that it is part of or ends.
    void offerClip(const Match& match, std::size_t stroke);
    /// Of the score and the table as they are now.
    void offerPicture();

private:
    SavingDialog::Work clipOf(const Match& match, std::size_t firstMove, std::size_t lastMove) const;
    void save(const FileDialogs::Kind& kind, const SavingDialog::Work& work);

    TablePanel& m_panel;
    Services m_services;
    Announcer& m_announcer;
};

} // namespace snooker
