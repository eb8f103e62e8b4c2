#include "ui/main_window.h"
#include "ui/theme.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

namespace {

using namespace snooker;

struct Arguments {
    std::optional<Mode> mode;
    QString file;

    Q_DECLARE_TR_FUNCTIONS(Arguments)
};

[[noreturn]] void refuse(const QString& message)
{
    std::cerr << message.toStdString() << '\n';
    std::exit(2);
}

/// This runs before the window's application exists, so that --help and --version need no display.
Arguments parseArguments(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const Translations translations(Language::System);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Arguments::tr("Snooker alone, against a friend or against the computer."));
    const QCommandLineOption help = parser.addHelpOption();
    const QCommandLineOption version = parser.addVersionOption();
    const QCommandLineOption mode(
        "mode", Arguments::tr("Go straight to a game: %1.").arg(listOfNames<Mode>()), "mode");
    parser.addOption(mode);
    parser.addPositionalArgument("file", Arguments::tr("A .snooker file to replay."), "[file]");

    if (!parser.parse(QCoreApplication::arguments())) {
        refuse(parser.errorText());
    }
    if (parser.isSet(help)) {
        parser.showHelp();
    }
    if (parser.isSet(version)) {
        parser.showVersion();
    }
    const Arguments arguments{fromName<Mode>(parser.value(mode)), parser.positionalArguments().value(0)};
    if (parser.isSet(mode) && !arguments.mode) {
        refuse(Arguments::tr("The mode must be one of: %1.").arg(listOfNames<Mode>()));
    }
    if (parser.positionalArguments().size() > 1) {
        refuse(Arguments::tr("Only one file can be opened at a time."));
    }
    return arguments;
}

} // namespace

int main(int argc, char* argv[])
{
    QCoreApplication::setApplicationName("snooker-battle");
    QCoreApplication::setApplicationVersion(SNOOKER_VERSION);
    const Arguments arguments = parseArguments(argc, argv);

    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("org.snookerbattle.SnookerBattle");
    QApplication::setWindowIcon(QIcon(":/icons/app.png"));
    theme::apply();

    DeviceSpeaker speaker;
    {
        MainWindow window(MainWindow::Folders::standard(), speaker);
        arguments.mode ? window.start(*arguments.mode) : window.showMainMenu();
        window.show();
        if (!arguments.file.isEmpty()) {
            window.openMatchFile(arguments.file);
        }
        QApplication::exec();
    }
    if (!speaker.shutDown(std::chrono::seconds(1))) {
        std::_Exit(0); // Everything is saved by now.
    }
    return 0;
}
