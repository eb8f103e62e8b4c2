#pragma once

#include "core/match/match.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/screens/saving_dialog.h"
#include "ui/services/services.h"

namespace snooker {

class Announcer;
class TablePanel;

/// Asks what to save and where, and saves it: a clip of some shots, a picture of a panel, or a match.
class Recorder {
    Q_DECLARE_TR_FUNCTIONS(Recorder)

public:
    struct Clip {
        std::vector<Playback::Script> shots;
        ClipStyle style;
        int points = 0; ///< That its shots score.
    };

    Recorder(TablePanel& panel, const Services& services, Announcer& announcer)
        : m_panel(panel), m_services(services), m_announcer(announcer)
    {
    }

    /// Of a shot, or of the break that it is part of or ends, if there is more to that.
    void offerClip(const Clip& shot, const Clip& itsBreak);
    /// The same for a stroke of a match, with the score under it.
    void offerClip(const Match& match, std::size_t stroke);
    /// Of the score and the table as they are now.
    void offerPicture();
    /// The match must outlive the recorder.
    void offerMatch(const Match& match);
    /// For a file that is small enough to be written at once.
    void offerFile(const FileDialogs::Kind& kind, const FileDialogs::Handler& write);

private:
    Clip clipOf(const Match& match, std::size_t firstMove, std::size_t lastMove) const;
    void save(const Clip& clip);
    void save(const FileDialogs::Kind& kind, const SavingDialog::Work& work);
    void tellSaved(const QString& path);

    TablePanel& m_panel;
    Services m_services;
    Announcer& m_announcer;
};

} // namespace snooker
