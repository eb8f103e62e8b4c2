#include "core/formats/json_lines.h"

#include "core/formats/json_text.h"

#include <QJsonDocument>

#include <system_error>
#include <unistd.h>

namespace snooker {
namespace {

constexpr qsizetype longestLine = 1 << 20; // UTF-16 code units

bool isBlank(const QString& line)
{
    // Files that were joined end to end have byte order marks in the middle.
    return std::ranges::all_of(line, [](QChar c) { return c.isSpace() || c == QChar::ByteOrderMark; });
}

} // namespace

std::optional<Field> JsonLines::next()
{
    while (const std::optional<QString> line = readLine()) {
        m_line.clear();
        if (line->size() > longestLine) {
            throw DataError(tr("longer than %1 MiB").arg(longestLine >> 20));
        }
        try {
            m_line = checkedUtf8(*line, *m_decoder);
        } catch (const TextError& error) {
            throw DataError(error.messageWithoutLine());
        }
        if (!isBlank(*line) && !m_remainder.absorbs(m_line)) {
            return parseLine();
        }
    }
    return std::nullopt;
}

QJsonValue JsonLines::id() const
{
    const Field id = Field(QJsonDocument::fromJson(m_line).object())["id"];
    return id.present() ? id.value() : QJsonValue();
}

bool JsonLines::Remainder::absorbs(const QByteArray& line)
{
    if (openBrackets <= 0) {
        return false;
    }
    // The first line may only have been cut short, and then the objects after it are still owed answers.
    const QByteArray content = line.trimmed();
    const bool isListItem = isList && (afterComma || !content.endsWith('}'));
    if (line.startsWith('{') && !isListItem) {
        openBrackets = 0;
        return false;
    }
    openBrackets += bracketsLeftOpen(content);
    afterComma = content.endsWith(',');
    return true;
}

bool JsonLines::readMore()
{
    // QFile::read would wait until it had filled the buffer.
    std::array<char, 1 << 12> buffer;
    const ssize_t size = ::read(m_fileDescriptor, buffer.data(), buffer.size());
    if (size < 0) {
        throw std::system_error(errno, std::generic_category(), "Cannot read the input");
    }
    const QByteArrayView bytes(buffer.data(), size);
    if (!m_decoder) {
        m_decoder = decoderFor(bytes);
    }
    m_unread += m_decoder->decode(bytes);
    return size > 0;
}

/// A line that is too long comes back shortened, but still too long.
std::optional<QString> JsonLines::readLine()
{
    qsizetype end = m_unread.indexOf(u'\n');
    while (end < 0) {
        m_unread.truncate(longestLine + 1);
        const qsizetype searched = m_unread.size();
        if (readMore()) {
            end = m_unread.indexOf(u'\n', searched);
        } else if (m_unread.isEmpty()) {
            return std::nullopt;
        } else {
            end = m_unread.size();
        }
    }
    ++m_lineNumber;
    QString line = m_unread.first(end);
    m_unread.remove(0, end + 1);
    return line;
}

Field JsonLines::parseLine()
{
    QString cause;
    try {
        return Field::parse(m_line);
    } catch (const TextError& error) {
        cause = error.messageWithoutLine();
    } catch (const DataError& error) {
        cause = error.message();
    }

    const QByteArray content = m_line.trimmed();
    const bool afterComma = content.endsWith(',');
    const int openBrackets = bracketsLeftOpen(content);
    if (afterComma || content.endsWith('{') || content.endsWith('[')) { // Where a formatter breaks a line.
        m_remainder = {openBrackets, content.startsWith('['), afterComma};
    }
    if (content.contains('\r')) {
        throw DataError(tr("%1; end each line with LF or CRLF, not CR alone").arg(cause));
    }
    const bool isOneObject = content.startsWith('{') && content.endsWith('}') && openBrackets == 0;
    throw DataError(isOneObject ? cause : tr("%1; give one JSON object a line").arg(cause));
}

} // namespace snooker
