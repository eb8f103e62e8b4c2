#include "core/records/hero_board.h"
#include "tests/support/players.h"

#include <QTemporaryDir>

#include <gtest/gtest.h>

#include <csignal>
#include <sys/mman.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace snooker::test {
namespace {

/// In memory that the killed process shares.
struct Progress {
    std::atomic<int> savedMoves;
    std::atomic<int> finishedGames;
};

/// Continues the unfinished game, then plays short games for ever, saving each move.
[[noreturn]] void playUntilKilled(const QString& path, Progress& progress)
{
    constexpr std::size_t movesPerGame = 4;
    Database database(path);
    GameStore games(database);
    for (;;) {
        const std::vector<GameSummary> unfinished = games.unfinished();
        SavedGame game = unfinished.empty() ? SavedGame{Match(setupFor(RuleSet::Casual))}
                                            : games.load(unfinished.front().id);
        while (!game.match.winner()) {
            if (game.match.moves().size() < movesPerGame) {
                game.match.play({.shot = {.speed = 2}});
            } else {
                game.match.concedeMatch(1);
            }
            games.save(game);
            ++progress.savedMoves;
        }
        ++progress.finishedGames;
    }
}

TEST(Kill, AtRandomMomentsOfSavingLosesAndDoublesNothing)
{
    int argc = 0;
    const QCoreApplication application(argc, nullptr);
    const QTemporaryDir folder;
    const QString path = folder.filePath("games.sqlite");
    Database(path).run("SELECT 1"); // Loads the driver once, for every child.
    auto& progress =
        *new (mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0))
            Progress{};
    std::mt19937 random(1);

    for (int round = 0; round < 200; ++round) {
        const int before = progress.savedMoves;
        const pid_t child = fork();
        if (child == 0) {
            playUntilKilled(path, progress);
        }
        while (progress.savedMoves == before) {
            ASSERT_EQ(waitpid(child, nullptr, WNOHANG), 0) << "The game died by itself";
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        }
        std::this_thread::sleep_for(std::chrono::microseconds(random() % 8000));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        // The save in flight may have landed before it was counted.
        Database database(path);
        const int moves = database.value("SELECT count(*) FROM moves WHERE number > 0").toInt();
        const int finished = database.value("SELECT count(*) FROM games WHERE finished").toInt();
        ASSERT_TRUE(moves == progress.savedMoves || moves == progress.savedMoves + 1);
        ASSERT_TRUE(finished == progress.finishedGames || finished == progress.finishedGames + 1);
        ASSERT_LE(GameStore(database).unfinished().size(), 1);
        ASSERT_TRUE(finished == 0 ||
                    HeroBoard(database).standings().front().matches == (Tally{finished, finished}));
        progress.savedMoves = moves;
        progress.finishedGames = finished;
    }
    EXPECT_GT(progress.finishedGames, 20);
}

} // namespace
} // namespace snooker::test
