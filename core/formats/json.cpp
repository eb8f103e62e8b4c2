#include "core/formats/json.h"

#include "core/formats/json_text.h"

#include <QFile>
#include <QHash>
#include <QJsonDocument>
#include <QSaveFile>
#include <QStringBuilder>

namespace snooker {
namespace {

/// Finds a key of a QJsonObject or a QHash whatever its case.
template <typename Map>
auto findKey(const Map& map, const QString& key)
{
    auto found = map.find(key);
    if (found == map.end()) {
        found = map.begin();
        while (found != map.end() && found.key().compare(key, Qt::CaseInsensitive) != 0) {
            ++found;
        }
    }
    return found;
}

/// The whole of a file, as UTF-8.
QByteArray readText(const QString& path, qint64 mostBytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw DataError(file.errorString());
    }
    const QByteArray bytes =
        file.size() > mostBytes ? QByteArray() : file.read(file.isSequential() ? mostBytes : file.size());
    if (!file.atEnd()) {
        throw DataError(FileFormat::tr("the file is larger than %1 MiB").arg(mostBytes >> 20));
    }
    QStringDecoder decoder = decoderFor(bytes);
    const QString text = decoder(bytes);
    return checkedUtf8(text, decoder);
}

} // namespace

/// The keys that a reader has asked an object for, each with those that it asked of the key's value.
struct Field::AskedKeys {
    QHash<QString, std::shared_ptr<AskedKeys>> keys;

    const std::shared_ptr<AskedKeys>& add(const QString& key)
    {
        std::shared_ptr<AskedKeys>& inner = keys[key];
        if (!inner) {
            inner = std::make_shared<AskedKeys>();
        }
        return inner;
    }

    QString list() const
    {
        QStringList names = keys.keys();
        names.sort();
        return names.join(", ");
    }
};

Field Field::parse(const QByteArray& text)
{
    return Field(parseObject(text));
}

Field Field::operator[](const QString& key) const
{
    const QJsonObject members = object();
    const auto found = findKey(members, key);
    Field member(found == members.end() ? QJsonValue(QJsonValue::Undefined) : QJsonValue(*found),
                 m_path.isEmpty() ? key : QString(m_path % u'.' % key));
    if (m_asked) {
        member.m_asked = m_asked->add(key);
    }
    return member;
}

std::vector<Field> Field::items(int most) const
{
    const QJsonArray array = m_value.toArray();
    if (!m_value.isArray() || array.size() > most) {
        fail(tr("must be a list of at most %1 items").arg(most));
    }
    std::vector<Field> items;
    items.reserve(array.size());
    for (qsizetype i = 0; i < array.size(); ++i) {
        items.emplace_back(array[i], m_path % u'[' % QString::number(i) % u']').m_asked = m_asked;
    }
    return items;
}

double Field::number(double least, double most) const
{
    const double value = m_value.toDouble();
    if (!m_value.isDouble() || value < least || value > most) {
        failAs(tr("must be a number from %1 to %2").arg(least).arg(most), m_value);
    }
    return value;
}

int Field::integer(int least, int most) const
{
    const qint64 value = m_value.toInteger(qint64{least} - 1);
    if (value < least || value > most) {
        failAs(tr("must be a whole number from %1 to %2").arg(least).arg(most), m_value);
    }
    return static_cast<int>(value);
}

bool Field::flag() const
{
    if (present() && !m_value.isBool()) {
        failAs(tr("must be true or false"), m_value);
    }
    return m_value.toBool();
}

QString Field::text(int longest) const
{
    if (!m_value.isString() || m_value.toString().size() > longest) {
        fail(tr("must be text of at most %1 characters").arg(longest));
    }
    return m_value.toString();
}

void Field::fail(const QString& complaint) const
{
    throw DataError(m_path + u' ' + (m_value.isUndefined() ? tr("is missing") : complaint));
}

void Field::refuseUnknownKeys() const
{
    for (std::vector<Field> pending{*this}; !pending.empty();) {
        const Field field = std::move(pending.back());
        pending.pop_back();
        if (field.m_value.isArray()) {
            const std::vector<Field> items = field.items(INT_MAX);
            pending.insert(pending.end(), items.rbegin(), items.rend()); // The first comes off first.
            continue;
        }
        for (const QString& key : field.m_value.toObject().keys()) {
            const auto asked = findKey(field.m_asked->keys, key);
            if (asked == field.m_asked->keys.cend()) {
                const QString known = field.m_asked->list();
                field[key].fail(tr("is not a known key; those here are: %1").arg(known));
            }
            if (!asked.value()->keys.empty()) { // Any other value was read whole.
                pending.push_back(field[asked.key()]);
            }
        }
    }
}

void Field::failAs(const QString& complaint, const QJsonValue& found) const
{
    constexpr int longestQuote = 40; // characters
    fail(found.isString() ? tr("%1, not the text \"%2\"").arg(complaint, found.toString().left(longestQuote))
                          : complaint);
}

QJsonObject Field::object() const
{
    if (!m_value.isObject()) {
        fail(tr("must be an object"));
    }
    return m_value.toObject();
}

void Field::readNumbers(std::span<double> values, double limit) const
{
    const QJsonArray array = m_value.toArray();
    for (qsizetype i = 0; i < std::ssize(values); ++i) {
        values[i] = array.at(i).toDouble(never);
        if (array.size() != std::ssize(values) || std::abs(values[i]) > limit) {
            failAs(tr("must be a list of %1 numbers from -%2 to %2").arg(values.size()).arg(limit),
                   array.at(i));
        }
    }
}

Field FileFormat::read(const QString& path) const
{
    Field document = Field::parse(readText(path, mostBytes));
    document.m_asked = std::make_shared<Field::AskedKeys>();
    const Field format = document["format"];
    if (format.value().toString().trimmed().compare(QLatin1StringView(name), Qt::CaseInsensitive) != 0) {
        format.failAs(tr("must be \"%1\"").arg(name), format.value());
    }
    if (const int found = document["version"].integer(1, INT_MAX); found > version) {
        throw DataError(
            tr("the file is in format version %1, which needs a newer Snooker Battle").arg(found));
    }
    return document;
}

void FileFormat::write(const QString& path, QJsonObject content) const
{
    content["format"] = name;
    content["version"] = version;
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(compactJson(content) + '\n') < 0 || !file.commit()) {
        throw DataError(file.errorString());
    }
}

Phrase readPhrase(const Field& field)
{
    const auto textIn = [&](const QString& language) {
        constexpr int longest = 500;
        return field[language].text(longest).normalized(QString::NormalizationForm_C).toStdString();
    };
    return {textIn("en"), textIn(field["zh_CN"].present() ? "zh_CN" : "en")};
}

QByteArray compactJson(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace snooker
