#include "tests/support/cases.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace snooker::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// What `./run races` prints on a system that lacks only the packages that match a shell pattern. The
/// programs that would install, build and test only say how they were called.
std::string racesWithout(const QByteArray& packages)
{
    const QTemporaryDir programs;
    const auto add = [&](const QString& name, const QByteArray& script) {
        writeFile(programs.filePath(name), "#!/bin/sh\n" + script + '\n');
        QFile::setPermissions(programs.filePath(name), QFile::ReadOwner | QFile::ExeOwner);
    };
    add("dpkg-query", "case $4 in " + packages + ") exit 1 ;; *) echo installed ;; esac");
    for (const char* name : {"sudo", "apt-get", "cmake", "ctest"}) {
        add(name, "echo " + QByteArray(name) + " \"$@\"");
    }

    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start("env",
                  {"PATH=" + programs.path() + ':' + qEnvironmentVariable("PATH"), SNOOKER_RUN, "races"});
    process.waitForFinished(-1);
    EXPECT_EQ(process.exitCode(), 0);
    return process.readAll().toStdString();
}

TEST(RunRaces, LeavesPipeWireAloneAndSaysWhatItSkips)
{
    EXPECT_THAT(racesWithout("pulseaudio*"), AllOf(HasSubstr("Skipping the SoundServer tests"),
                                                   Not(HasSubstr("apt-get")), HasSubstr("ctest")));
}

TEST(RunRaces, InstallsPulseAudioWhereThereIsNoSoundServer)
{
    EXPECT_THAT(racesWithout("pulseaudio* | pipewire*"),
                AllOf(Not(HasSubstr("Skipping")), HasSubstr("--no-remove pulseaudio"), HasSubstr("speaker")));
}

} // namespace
} // namespace snooker::test
