#include "ui/studio/film.h"

#include "ui/render/scene_painter.h"
#include "ui/render/theme.h"

namespace snooker {

Film::Film(const std::vector<Playback::Script>& shots, const Look& look, QSize size)
    : m_look(look), m_size(size)
{
    for (const Playback::Script& script : shots) {
        const Playback& shot = m_shots.emplace_back(script);
        m_starts.push_back(m_starts.back() + shot.endTime() - shot.startTime());
    }
}

double Film::duration() const
{
    return m_starts.back();
}

std::size_t Film::shotAt(double seconds) const
{
    return std::upper_bound(m_starts.begin() + 1, m_starts.end() - 1, seconds) - m_starts.begin() - 1;
}

QImage Film::pictureAt(double seconds)
{
    const std::size_t shot = shotAt(seconds);
    Scene scene = m_shots[shot].sceneAt(m_shots[shot].startTime() + seconds - m_starts[shot], m_look);
    scene.cue.reset();
    QImage picture = renderTable(m_size, 1, scene.table, m_look.cloth, theme::background);
    QPainter painter(&picture);
    paintPieces(WorldPainter(painter, tableCamera(m_size, scene.table)), scene, picture.rect());
    return picture;
}

} // namespace snooker
