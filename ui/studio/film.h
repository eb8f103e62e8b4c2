#pragma once

#include "ui/studio/director.h"
#include "ui/studio/renderer.h"

#include <deque>

namespace snooker {

/// Shots one after another, as television shows them. It may be made and used on any one thread.
class Film {
public:
    Film(const std::vector<Playback::Script>& shots, const Look& look, QSize size);

    /// Seconds
    double duration() const { return m_starts.back(); }
    /// Which of the shots is on show at a time.
    std::size_t shotAt(double seconds) const;
    /// Opaque, in `QImage::Format_RGB32`.
    QImage pictureAt(double seconds);

private:
    std::deque<Playback> m_shots;
    std::vector<Director> m_directors;
    std::vector<double> m_starts{0};
    Look m_look;
    QSize m_size;
    Renderer m_renderer;
};

} // namespace snooker
