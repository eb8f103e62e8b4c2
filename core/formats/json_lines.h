#pragma once

#include "core/formats/json.h"

#include <QStringDecoder>

namespace snooker {

/// Reads one JSON object a line, in bounded memory. It waits for nothing beyond the line that it is asked
/// for, so a program at the other end of a pipe can wait for each answer.
class JsonLines {
    Q_DECLARE_TR_FUNCTIONS(JsonLines)

public:
    explicit JsonLines(int fileDescriptor) : m_fileDescriptor(fileDescriptor) {}

    /// The next object, or nothing at the end. Throws DataError for a bad line, and can then be called again.
    /// A value that is spread over several lines is one bad line.
    std::optional<Field> next();

    /// Of the last line that was read, from 1.
    qint64 lineNumber() const { return m_lineNumber; }
    /// The `id` of that line, even if it was refused. Null if it has none that can be read.
    QJsonValue id() const;

private:
    /// What is left of a value that was refused at its first line.
    struct Remainder {
        int openBrackets = 0;
        bool isList = false;
        bool afterComma = false;

        /// Passes over a line, unless it starts anew.
        bool absorbs(const QByteArray& line);
    };

    bool readMore();
    std::optional<QString> readLine();
    Field parseLine();

    int m_fileDescriptor;
    std::optional<QStringDecoder> m_decoder;
    QString m_unread;
    qint64 m_lineNumber = 0;
    QByteArray m_line; ///< UTF-8
    Remainder m_remainder;
};

} // namespace snooker
