// libFuzzer's entry points. `snooker-fuzz --reader=NAME FILE` tries again an input that failed.

#include "tests/fuzz/mutator.h"
#include "tests/fuzz/readers.h"
#include "tests/support/cases.h"

#include <QJsonDocument>

#include <sys/mman.h>

namespace {

using namespace snooker;
using namespace snooker::test;

struct Session {
    Reader reader;
    Mutator mutator;
    QString path; ///< Of a file that lives in memory.
};

std::optional<Session> session;

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer declares these.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    const Reader reader = readerCalled(QString(*argc > 1 ? (*argv)[1] : "").remove("--reader="));
    session.emplace(Session{reader, Mutator(reader.samples()),
                            QString("/proc/self/fd/%1").arg(memfd_create("input", 0))});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed)
{
    Dice dice(seed);
    if (size > 0 && dice.chance(0.1)) {
        return LLVMFuzzerMutate(data, size, room);
    }
    const QJsonObject before = QJsonDocument::fromJson(QByteArrayView(data, size).toByteArray()).object();
    const QByteArray after = compactJson(session->mutator.changed(before, dice)).left(static_cast<int>(room));
    std::ranges::copy(after, data);
    return after.size();
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    writeFile(session->path, QByteArrayView(data, size).toByteArray());
    errorFrom([] { session->reader.use(session->path); });
    return 0;
}
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
