#include "app/cli/command.h"
#include "core/formats/match_json.h"
#include "core/selfplay/series.h"

#include <QDir>

#include <iostream>
#include <utility>

namespace snooker::cli {
namespace {

QJsonObject describe(const Tally& tally)
{
    return {
        {"made", tally.made}, {"tried", tally.tried}, {"rate", tally.rate() ? *tally.rate() : QJsonValue()}};
}

QJsonObject describe(const Series::Side& side)
{
    const Statistics statistics = side.statistics();
    return {{"level", nameOf(side.computer.level)},
            {"style", nameOf(side.computer.style)},
            {"frames_won", side.framesWon},
            {"points", side.points},
            {"highest_break", statistics.highestBreak},
            {"fifties", statistics.fifties},
            {"centuries", statistics.centuries},
            {"pots", describe(statistics.pots)},
            {"long_pots", describe(statistics.longPots)},
            {"safeties", describe(statistics.safeties)},
            {"intent_agreed", describe(side.intentAgreed)},
            {"fouls", statistics.fouls},
            {"mean_seconds", side.seconds / std::max(1, side.decisions)},
            {"longest_seconds", side.longestSeconds}};
}

template <typename Enum, std::size_t Count>
std::array<Enum, Count> readNames(const QCommandLineParser& parser, const QString& option)
{
    const QStringList names = parser.value(option).split(',');
    std::array<Enum, Count> values{};
    for (std::size_t i = 0; i < Count; ++i) {
        const auto value = std::cmp_equal(names.size(), Count) ? fromName<Enum>(names[i]) : std::nullopt;
        if (!value) {
            throw UsageError(QString("--%1 takes %2 of: %3").arg(option).arg(Count).arg(listOfNames<Enum>()));
        }
        values[i] = *value;
    }
    return values;
}

int readNumber(const QCommandLineParser& parser, const QString& option, int least, int most)
{
    bool valid = false;
    const int number = parser.value(option).toInt(&valid);
    if (!valid || number < least || number > most) {
        throw UsageError(QString("--%1 takes a whole number from %2 to %3").arg(option).arg(least).arg(most));
    }
    return number;
}

/// Numbers the files of saved frames, passing over those that are there already.
class FrameFolder {
public:
    explicit FrameFolder(const QString& path) : m_folder(path)
    {
        if (!m_folder.mkpath(".")) {
            throw UsageError("Cannot create " + m_folder.path());
        }
    }

    /// Returns the file's path.
    QString save(const Match& match)
    {
        // Creating the file claims its name, even against another run that is saving here now.
        QFile file;
        do {
            file.setFileName(
                m_folder.filePath(QString("frame-%1.snooker").arg(++m_number, 3, 10, QChar('0'))));
        } while (!file.open(QIODevice::NewOnly) && file.exists());
        file.close();
        try {
            writeMatchFile(file.fileName(), match);
        } catch (const DataError&) {
            file.remove();
            throw;
        }
        return file.fileName();
    }

private:
    QDir m_folder;
    int m_number = 0;
};

} // namespace

ExitStatus runSelfplay(QCommandLineParser& parser)
{
    parser.addOptions(
        {{"levels", "The two levels, such as champion,club.", "a,b", "champion,champion"},
         {"styles", "Their styles: attacking, balanced or cautious.", "a,b", "balanced,balanced"},
         {"frames", "How many frames to play.", "count", "1"},
         {"seed", "The same seed plays the same frames.", "number", "1"},
         {"rules", "A game for two, such as casual.", "game", "official"},
         {"table", "tournament, club or classic.", "table", "tournament"},
         {"save", "Write each frame to a new file in this folder.", "folder"}});
    parse(parser, 0);
    const auto levels = readNames<Level, 2>(parser, "levels");
    const auto styles = readNames<Style, 2>(parser, "styles");
    const int frames = readNumber(parser, "frames", 1, 10'000);
    const int seed = readNumber(parser, "seed", 0, INT_MAX);
    const Game* game = readNames<const Game*, 1>(parser, "rules")[0];
    if (game->isForOne()) {
        throw UsageError("--rules takes a game for two players");
    }
    const TablePreset table = readNames<TablePreset, 1>(parser, "table")[0];
    std::optional<FrameFolder> folder;
    if (parser.isSet("save")) {
        folder.emplace(parser.value("save"));
    }

    Series series({game}, table, {Computer{levels[0], styles[0]}, Computer{levels[1], styles[1]}}, seed);
    const std::array<Series::Side, 2>& sides = series.sides();
    for (int frame = 1; frame <= frames; ++frame) {
        const Match match = series.playFrame();
        const QString saved = folder ? ", saved as " + folder->save(match) : QString();
        std::cerr << "frame " << frame << " of " << frames << ": " << sides[0].lastScore << '-'
                  << sides[1].lastScore << qPrintable(saved) << '\n';
    }
    printLine({{"frames", frames}, {"sides", QJsonArray{describe(sides[0]), describe(sides[1])}}});
    return Success;
}

} // namespace snooker::cli
