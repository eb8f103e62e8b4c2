#include "tests/support/players.h"
#include "ui/sharing/footage.h"

#include <QFile>
#include <QFileInfo>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace snooker::test {
namespace {

constexpr double usualClip = 10; // s

/// The first shots of a frame, from the break-off until they last so many seconds.
Film filmOfAtLeast(double seconds, QSize size)
{
    Match match(setupFor(casual));
    std::vector<Playback::Script> shots;
    while (shots.empty() || Film(shots, {}, size).duration() < seconds) {
        submit(match, eagerPlay(match.equipment(), match.setup().rules, match.state()));
        const Move& move = match.lastMove();
        shots.push_back({.before = match.stateBefore(match.moves().size() - 1).balls,
                         .shot = move.play.shot,
                         .timeline = move.timeline});
    }
    return {shots, {}, size};
}

void reportPerTenSeconds(benchmark::State& state, double seconds, qint64 bytes)
{
    using benchmark::Counter;
    state.counters["s_per_10s"] = Counter(seconds / usualClip, Counter::kIsRate | Counter::kInvert);
    state.counters["MB_per_10s"] = static_cast<double>(bytes) / 1e6 * usualClip / seconds;
}

void clip720p(benchmark::State& state)
{
    const QTemporaryDir folder;
    Film film = filmOfAtLeast(usualClip, clipSize);
    for ([[maybe_unused]] auto round : state) {
        saveClip(film, folder.filePath("clip.webp"));
    }
    reportPerTenSeconds(state, film.duration(), QFileInfo(folder.filePath("clip.webp")).size());
}
BENCHMARK(clip720p)->Iterations(1)->MeasureProcessCPUTime()->Unit(benchmark::kSecond);

/// The worst for the encoder: every pixel moves in every frame.
void clip720pPanning(benchmark::State& state)
{
    const QTemporaryDir folder;
    const ClipStyle style;
    const int frames = static_cast<int>(std::chrono::duration<double>(usualClip) / style.frameLength);
    const QImage wide = filmOfAtLeast(0, clipSize + QSize(frames, frames)).pictureAt(1);
    QFile file(folder.filePath("clip.webp"));
    file.open(QIODevice::WriteOnly);
    for ([[maybe_unused]] auto round : state) {
        WebpWriter writer(file, style.limits);
        for (int frame = 0; frame < frames; ++frame) {
            writer.add(wide.copy({QPoint(frame, frame), clipSize}), style.frameLength);
        }
        writer.finish();
    }
    reportPerTenSeconds(state, usualClip, file.size());
}
BENCHMARK(clip720pPanning)->Iterations(1)->MeasureProcessCPUTime()->Unit(benchmark::kSecond);

} // namespace
} // namespace snooker::test
