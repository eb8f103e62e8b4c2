#include "app/cli/command.h"

#include <QFile>

#include <cstdio>

namespace snooker::cli {
namespace {

constexpr qint64 longestLine = 1 << 20; // bytes

/// Reads a line in bounded memory; nothing for one that is too long.
std::optional<QByteArray> readLine(QFile& file, QByteArray& buffer)
{
    bool tooLong = false;
    qint64 size = file.readLine(buffer.data(), buffer.size());
    while (size == buffer.size() - 1 && buffer[size - 1] != '\n') {
        tooLong = true;
        size = file.readLine(buffer.data(), buffer.size());
    }
    return tooLong ? std::nullopt : std::optional(buffer.first(std::max<qint64>(size, 0)));
}

} // namespace

QStringList parse(QCommandLineParser& parser, int mostArguments)
{
    if (!parser.parse(QCoreApplication::arguments())) {
        throw UsageError(parser.errorText());
    }
    if (parser.isSet("help")) {
        parser.showHelp();
    }
    QStringList arguments = parser.positionalArguments().mid(1);
    if (arguments.size() > mostArguments) {
        throw UsageError("Unexpected argument: " + arguments[mostArguments]);
    }
    return arguments;
}

ExitStatus forEachLine(const QString& path, const std::function<void(const Field&)>& handle,
                       const std::function<void(const QJsonValue&, const QString&)>& reject)
{
    QFile file(path);
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        throw UsageError(QString("Cannot read %1: %2").arg(path, file.errorString()));
    }

    ExitStatus status = Success;
    QByteArray buffer(longestLine + 2, Qt::Uninitialized);
    for (qint64 number = 1;; ++number) {
        const std::optional<QByteArray> line = readLine(file, buffer);
        if (line && line->isEmpty()) {
            return status;
        }
        QJsonValue id;
        try {
            if (!line) {
                throw DataError("longer than 1 MiB");
            }
            // A byte order mark may stand before a blank line too.
            if (!QString::fromUtf8(*line).remove(QChar::ByteOrderMark).trimmed().isEmpty()) {
                const Field request = Field::parse(*line);
                id = request["id"].present() ? request["id"].value() : QJsonValue();
                handle(request);
            }
        } catch (const DataError& error) {
            reject(id, QString("line %1: %2").arg(QString::number(number), error.message()));
            status = BadInput;
        }
    }
}

ExitStatus answerLines(QCommandLineParser& parser, Answer answer)
{
    parser.addPositionalArgument("file", "One JSON object a line; standard input by default.", "[file]");
    return forEachLine(
        parse(parser, 1).value(0, "-"),
        [&](const Field& request) {
            QJsonObject reply = answer(request);
            reply.insert("id", request["id"].value());
            printLine(reply);
        },
        [](const QJsonValue& id, const QString& error) { printLine({{"id", id}, {"error", error}}); });
}

void printLine(const QJsonObject& object)
{
    if (std::puts(compactJson(object).constData()) == EOF || std::fflush(stdout) == EOF) {
        throw std::system_error(errno, std::generic_category(), "Cannot write the output");
    }
}

} // namespace snooker::cli
