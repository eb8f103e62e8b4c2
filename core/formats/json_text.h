#pragma once

#include "core/formats/data_error.h"

#include <QJsonObject>
#include <QStringDecoder>

// From bytes to a JSON object. Qt parses, but it keeps the last of two equal keys without a word, and takes
// many times a text's size in memory. So the text's outline is checked first.

namespace snooker {

/// A fault at one place in a text. Lines and columns count from 1.
class TextError : public DataError {
public:
    TextError(const QString& cause, qsizetype line, qsizetype column);
    /// For a caller that has given one line, and knows its number.
    QString messageWithoutLine() const;

private:
    QString m_cause;
    qsizetype m_column;
};

/// For the text that starts with these bytes: UTF-8, unless a byte order mark says otherwise.
QStringDecoder decoderFor(QByteArrayView start);
/// Text from that decoder, as UTF-8. Throws TextError if it holds bytes that could not be decoded.
QByteArray checkedUtf8(QStringView text, const QStringDecoder& decoder);

/// Throws DataError unless the UTF-8 text is one object, within the limits of docs/formats.md, in which no
/// object has two keys that are equal whatever their case.
QJsonObject parseObject(const QByteArray& text);

/// How many more brackets and braces a piece of JSON opens than it closes.
int bracketsLeftOpen(QByteArrayView text);

} // namespace snooker
