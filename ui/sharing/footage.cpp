#include "ui/sharing/footage.h"

#include "core/formats/data_error.h"

#include <QPainter>
#include <QSaveFile>

namespace snooker {
namespace {

/// A file that takes nothing more once a stop is asked for, which cuts a long write short.
class StoppableFile : public QSaveFile {
public:
    StoppableFile(const QString& path, std::stop_token stop) : QSaveFile(path), m_stop(std::move(stop)) {}

protected:
    qint64 writeData(const char* data, qint64 size) override
    {
        return m_stop.stop_requested() ? -1 : QSaveFile::writeData(data, size);
    }

private:
    std::stop_token m_stop;
};

QImage captioned(QImage picture, const std::vector<QImage>& captions, std::size_t index)
{
    if (index < captions.size()) {
        const QImage& caption = captions[index];
        QPainter(&picture).drawImage((picture.width() - caption.width()) / 2,
                                     picture.height() * 49 / 50 - caption.height(), caption);
    }
    return picture;
}

} // namespace

void saveClip(Film& film, const QString& path, const ClipStyle& style, const std::stop_token& stop,
              const Progress& progress)
{
    constexpr std::chrono::milliseconds rest(1200);
    const double step = std::chrono::duration<double>(style.frameLength).count();
    const double end = film.duration();
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        throw DataError(file.errorString());
    }
    WebpWriter writer(file, style.limits);
    for (int frame = 0; frame * step < end; ++frame) {
        if (stop.stop_requested()) {
            return;
        }
        const double time = frame * step;
        writer.add(captioned(film.pictureAt(time), style.captions, film.shotAt(time)), style.frameLength);
        if (progress) {
            progress(time / end);
        }
    }
    writer.add(captioned(film.pictureAt(end), style.captions, film.shotAt(end) + 1), rest);
    writer.finish();
    if (!stop.stop_requested() && !file.commit()) {
        throw DataError(file.errorString());
    }
}

void savePicture(const QImage& picture, const QString& path, const std::stop_token& stop)
{
    StoppableFile file(path, stop);
    const bool saved = file.open(QIODevice::WriteOnly) && picture.save(&file, "PNG") && file.commit();
    if (!saved && !stop.stop_requested()) {
        throw DataError(file.errorString());
    }
}

} // namespace snooker
