#include "ui/screens/recorder.h"

#include "core/formats/match_json.h"
#include "ui/screens/announcer.h"
#include "ui/screens/stroke_script.h"
#include "ui/screens/table_panel.h"

#include <QDir>
#include <QLocale>

namespace snooker {
namespace {

/// The break that a stroke is part of or ends.
std::optional<Break> breakAround(const Match& match, std::size_t stroke)
{
    std::optional<Break> found;
    for (const Break& made : breaksIn(match.moves())) {
        if (made.firstMove <= stroke && stroke <= made.lastMove + 1) {
            found = made;
        }
    }
    return found;
}

QImage scoreAfter(const MatchSetup& setup, std::span<const Move> moves)
{
    QImage picture(900, 42, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    ScoreStrip strip;
    strip.setContent(ScoreStrip::contentFor(setup, moves));
    strip.resize(picture.size());
    strip.render(&picture, {}, {}, {});
    return picture;
}

} // namespace

void Recorder::offerClip(const Clip& shot, const Clip& itsBreak)
{
    if (itsBreak.points <= shot.points) {
        save(shot);
        return;
    }
    Dialog::ask(&m_panel, tr("Save a clip"),
                tr("A clip is an animated picture, which any web browser plays."),
                {Dialog::cancel(),
                 {tr("The break of %1").arg(itsBreak.points), [=, this] { save(itsBreak); }},
                 {tr("This shot"), [=, this] { save(shot); }, true}});
}

void Recorder::offerClip(const Match& match, std::size_t stroke)
{
    const std::optional<Break> made = breakAround(match, stroke);
    offerClip(clipOf(match, stroke, stroke), made ? clipOf(match, made->firstMove, made->lastMove) : Clip());
}

void Recorder::offerPicture()
{
    m_announcer.dismissNotice();
    const QImage picture =
        m_panel.grab({0, 0, m_panel.width(), m_panel.view().geometry().bottom() + 1}).toImage();
    save(FileDialogs::picture(), [picture](const QString& path, const std::stop_token& stop,
                                           const Progress&) { savePicture(picture, path, stop); });
}

void Recorder::offerMatch(const Match& match)
{
    offerFile(FileDialogs::match(), [&match](const QString& path) { writeMatchFile(path, match); });
}

void Recorder::offerFile(const FileDialogs::Kind& kind, const FileDialogs::Handler& write)
{
    FileDialogs::save(&m_panel, kind, [this, write](const QString& path) {
        write(path);
        tellSaved(path);
    });
}

Recorder::Clip Recorder::clipOf(const Match& match, std::size_t firstMove, std::size_t lastMove) const
{
    const std::span<const Move> moves = match.moves();
    Clip clip{.style = {.captions = {scoreAfter(match.setup(), moves.first(firstMove))}}};
    for (std::size_t move = firstMove; move <= lastMove; ++move) {
        clip.shots.push_back(scriptOf(match, move, m_services.roster));
        clip.style.captions.push_back(scoreAfter(match.setup(), moves.first(move + 1)));
        clip.points += moves[move].ruling.points;
    }
    return clip;
}

void Recorder::save(const Clip& clip)
{
    save(FileDialogs::clip(),
         [clip, look = m_services.settings.preferences().look()](
             const QString& path, const std::stop_token& stop, const Progress& progress) {
             Film film(clip.shots, look, clipSize);
             saveClip(film, path, clip.style, stop, progress);
         });
}

void Recorder::save(const FileDialogs::Kind& kind, const SavingDialog::Work& work)
{
    FileDialogs::save(&m_panel, kind, [this, work](const QString& path) {
        auto* dialog = new SavingDialog(&m_panel, path, work);
        QObject::connect(dialog, &QDialog::accepted, &m_announcer, [this, path] { tellSaved(path); });
        dialog->open();
    });
}

/// The folder goes by its own name, because a whole path would not fit a caption.
void Recorder::tellSaved(const QString& path)
{
    const QFileInfo file(path);
    const QDir folder = file.absoluteDir();
    const QString size = QLocale().formattedDataSize(file.size(), 1, QLocale::DataSizeSIFormat);
    m_announcer.giveNotice(
        {tr("Saved"),
         tr("%1 (%2), in the folder %3")
             .arg(file.fileName(), size, folder.isRoot() ? folder.path() : folder.dirName()),
         Caption::Tone::Notice});
}

} // namespace snooker
