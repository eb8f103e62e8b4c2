#include "core/formats/json_text.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

namespace snooker {
namespace {

struct JsonText {
    Q_DECLARE_TR_FUNCTIONS(JsonText)
};

constexpr int mostValues = 5'000'000; // Qt takes up to 200 bytes for each.
constexpr int mostKeysInAnObject = 10'000;
constexpr int deepestNesting = 100;

[[noreturn]] void failAfter(QByteArrayView before, const QString& cause)
{
    const QString lineSoFar = QString::fromUtf8(before.sliced(before.lastIndexOf('\n') + 1));
    throw TextError(cause, before.count('\n') + 1, lineSoFar.size() + 1);
}

/// The string at the front of a text, with its quotes. One that is never closed runs to the end.
QByteArrayView leadingString(QByteArrayView text)
{
    for (qsizetype quote = text.indexOf('"', 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
        qsizetype backslashes = 0;
        while (text[quote - backslashes - 1] == '\\') {
            ++backslashes;
        }
        if (backslashes % 2 == 0) {
            return text.first(quote + 1);
        }
    }
    return text;
}

/// Removes a string, or else one byte, from the front of a text, and returns it.
QByteArrayView takeToken(QByteArrayView& text)
{
    const QByteArrayView token = text.front() == '"' ? leadingString(text) : text.first(1);
    text = text.sliced(token.size());
    return token;
}

/// What all spellings of a quoted key share, whatever their case and escapes.
std::string folded(QByteArrayView quoted)
{
    const auto isPlain = [](unsigned char byte) {
        return byte < 0x80 && byte != '\\' && (byte < 'A' || byte > 'Z');
    };
    if (std::ranges::all_of(quoted, isPlain)) {
        return {quoted.begin(), quoted.end()};
    }
    const QString key = QJsonDocument::fromJson('[' + quoted.toByteArray() + ']').array().at(0).toString();
    return '"' + key.toCaseFolded().toStdString() + '"';
}

/// Follows the brackets and keys of a text, which need not be valid. Throws as soon as it passes a limit.
class Outline {
public:
    explicit Outline(QByteArrayView text) : m_text(text)
    {
        QByteArrayView lastString;
        for (QByteArrayView rest = text; !rest.empty();) {
            switch (const QByteArrayView token = takeToken(rest); token.front()) {
            case '"':
                lastString = token;
                break;
            case ':':
                addKey(std::exchange(lastString, {}));
                break;
            case ',':
                countValue();
                break;
            case '{':
            case '[':
                open(token);
                break;
            case '}':
            case ']':
                close();
                break;
            default:
                break;
            }
        }
    }

    void refuseRepeatedKey() const
    {
        if (m_repeated) {
            failAt(*m_repeated, JsonText::tr("%1 is given twice").arg(QString::fromUtf8(*m_repeated)));
        }
    }

private:
    struct Key {
        std::string folded;
        QByteArrayView quoted;
    };

    [[noreturn]] void failAt(QByteArrayView token, const QString& cause) const
    {
        failAfter({m_text.begin(), token.begin()}, cause);
    }

    void countValue()
    {
        if (++m_values > mostValues) {
            throw DataError(JsonText::tr("there are more than %1 values").arg(mostValues));
        }
    }

    void open(QByteArrayView bracket)
    {
        if (m_firstKeys.size() == deepestNesting) {
            failAt(bracket, JsonText::tr("too deeply nested: more than %1 levels").arg(deepestNesting));
        }
        m_firstKeys.push_back(m_keys.size());
        countValue();
    }

    void addKey(QByteArrayView quoted)
    {
        if (m_firstKeys.empty() || quoted.empty()) {
            return;
        }
        if (m_keys.size() - m_firstKeys.back() == mostKeysInAnObject) {
            failAt(quoted, JsonText::tr("an object has more than %1 keys").arg(mostKeysInAnObject));
        }
        m_keys.push_back({folded(quoted), quoted});
    }

    void close()
    {
        if (m_firstKeys.empty()) {
            return;
        }
        const std::span keys = std::span(m_keys).subspan(m_firstKeys.back());
        std::ranges::sort(keys, {}, [](const Key& key) {
            return std::pair(std::string_view(key.folded), key.quoted.data());
        });
        const auto first = std::ranges::adjacent_find(keys, {}, &Key::folded);
        if (first != keys.end() && !m_repeated) {
            m_repeated = std::next(first)->quoted;
        }
        m_keys.resize(m_firstKeys.back());
        m_firstKeys.pop_back();
    }

    QByteArrayView m_text;
    int m_values = 0;
    std::vector<Key> m_keys;              ///< Of every open object, the outermost first.
    std::vector<std::size_t> m_firstKeys; ///< For each open bracket, where its keys start.
    std::optional<QByteArrayView> m_repeated;
};

/// Qt's own words mislead: to it, a comment or a missing comma is an "unterminated object".
QString syntaxFault(QJsonParseError::ParseError error, QByteArrayView before, QByteArrayView rest)
{
    if (error == QJsonParseError::MissingObject && before.trimmed().endsWith(',')) {
        return JsonText::tr("a comma after the last item");
    }
    if (rest.startsWith("//") || rest.startsWith("/*") || rest.startsWith('#')) {
        return JsonText::tr("a comment");
    }
    constexpr qsizetype longestExcerpt = 16; // characters
    const QString ahead = QString::fromUtf8(rest.first(std::min(rest.size(), 4 * longestExcerpt)));
    const QString excerpt = ahead.section(u'\n', 0, 0).left(longestExcerpt).simplified();
    return error == QJsonParseError::GarbageAtEnd ? JsonText::tr("'%1' after the end").arg(excerpt)
                                                  : JsonText::tr("unexpected '%1'").arg(excerpt);
}

[[noreturn]] void failSyntax(QByteArrayView text, const QJsonParseError& error)
{
    const QString invalid = JsonText::tr("not valid JSON: %1");
    if (text.trimmed().empty()) {
        throw DataError(invalid.arg(JsonText::tr("it is empty")));
    }
    if (error.offset >= text.size() && error.error != QJsonParseError::MissingObject &&
        bracketsLeftOpen(text) > 0) {
        failAfter(text, invalid.arg(JsonText::tr("a bracket or a quote is still open")));
    }
    // Qt stops before the byte at fault in these cases, and after it in the others.
    const bool stoppedBefore =
        error.error == QJsonParseError::GarbageAtEnd || error.error == QJsonParseError::IllegalNumber;
    const qsizetype place = std::clamp<qsizetype>(error.offset - (stoppedBefore ? 0 : 1), 0, text.size());
    failAfter(text.first(place),
              invalid.arg(syntaxFault(error.error, text.first(place), text.sliced(place))));
}

} // namespace

TextError::TextError(const QString& cause, qsizetype line, qsizetype column)
    : DataError(JsonText::tr("%3, at line %1, column %2").arg(line).arg(column).arg(cause)), m_cause(cause),
      m_column(column)
{
}

QString TextError::messageWithoutLine() const
{
    return JsonText::tr("%2, at column %1").arg(m_column).arg(m_cause);
}

QStringDecoder decoderFor(QByteArrayView start)
{
    return QStringDecoder(QStringConverter::encodingForData(start).value_or(QStringConverter::Utf8));
}

QByteArray checkedUtf8(QStringView text, const QStringDecoder& decoder)
{
    if (const qsizetype bad = decoder.hasError() ? text.indexOf(QChar::ReplacementCharacter) : -1; bad >= 0) {
        failAfter(text.first(bad).toUtf8(), JsonText::tr("the text is not saved as UTF-8"));
    }
    return text.toUtf8();
}

QJsonObject parseObject(const QByteArray& text)
{
    const Outline outline(text);
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        failSyntax(text, error);
    }
    if (!document.isObject()) {
        throw DataError(JsonText::tr("a list, not a JSON object"));
    }
    outline.refuseRepeatedKey();
    return document.object();
}

int bracketsLeftOpen(QByteArrayView text)
{
    int open = 0;
    while (!text.empty()) {
        const char first = takeToken(text).front();
        open +=
            static_cast<int>(first == '{' || first == '[') - static_cast<int>(first == '}' || first == ']');
    }
    return open;
}

} // namespace snooker
