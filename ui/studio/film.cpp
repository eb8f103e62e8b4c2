#include "ui/studio/film.h"

#include "ui/studio/replay_tag.h"

#include <QPainter>

#include <algorithm>

namespace snooker {

Film::Film(const std::vector<Playback::Script>& shots, const Look& look, QSize size)
    : m_look(look), m_size(size)
{
    for (Playback::Script script : shots) {
        if (!m_shots.empty()) {
            script.orientations = m_shots.back().orientationsAfter();
        }
        const Playback& shot = m_shots.emplace_back(std::move(script));
        const Director& director = m_directors.emplace_back(shot, Director::Brief{.viewport = size});
        m_starts.push_back(m_starts.back() + director.endTime() - shot.startTime());
    }
}

std::size_t Film::shotAt(double seconds) const
{
    return std::upper_bound(m_starts.begin() + 1, m_starts.end() - 1, seconds) - m_starts.begin() - 1;
}

QImage Film::pictureAt(double seconds)
{
    const std::size_t shot = shotAt(seconds);
    const Director::Moment moment =
        m_directors[shot].at(m_shots[shot].startTime() + seconds - m_starts[shot]);
    const Scene scene = m_shots[shot].sceneAt(moment.shotTime, m_look);
    const Vantage vantage = moment.vantage.value_or(mainCamera(scene.table, m_size));
    QImage picture = m_renderer.pictureOf(scene, vantage.cameraFor(m_size)).copy();
    if (moment.isReplay) {
        QPainter painter(&picture);
        paintReplayTag(painter, picture.rect());
    }
    return picture;
}

} // namespace snooker
