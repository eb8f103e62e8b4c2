#pragma once

#include "ui/sharing/webp_writer.h"
#include "ui/studio/film.h"

#include <functional>
#include <stop_token>

// Clips and pictures as files. Any thread may save one. The file appears whole or not at all: a stop leaves
// what was there, and so does a failure, which throws DataError.

namespace snooker {

inline constexpr QSize clipSize{1280, 720};

struct ClipStyle {
    /// Laid over the foot of the picture: one for each shot, and one more for the rest after the last.
    std::vector<QImage> captions;
    std::chrono::milliseconds frameLength{40};
    WebpWriter::Limits limits;
};

/// Is told the share that is done, from 0 to 1, on the thread that saves.
using Progress = std::function<void(double share)>;

/// As an animated WebP, which rests for a moment before it starts again.
void saveClip(Film& film, const QString& path, const ClipStyle& style = {}, const std::stop_token& stop = {},
              const Progress& progress = {});

/// As a PNG.
void savePicture(const QImage& picture, const QString& path, const std::stop_token& stop = {});

} // namespace snooker
