#include "core/formats/json.h"

#include <QFile>
#include <QJsonDocument>
#include <QSaveFile>

namespace snooker {

Field Field::parse(const QByteArray& text)
{
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        throw DataError(tr("not valid JSON: %1 at byte %2").arg(error.errorString()).arg(error.offset));
    }
    if (!document.isObject()) {
        throw DataError(tr("not a JSON object"));
    }
    return Field(document.object());
}

Field Field::operator[](const QString& key) const
{
    return Field(object().value(key), m_path.isEmpty() ? key : m_path + u'.' + key);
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
        items.emplace_back(array[i], m_path + u'[' + QString::number(i) + u']');
    }
    return items;
}

double Field::number(double least, double most) const
{
    const double value = m_value.toDouble();
    if (!m_value.isDouble() || value < least || value > most) {
        fail(tr("must be a number from %1 to %2").arg(least).arg(most));
    }
    return value;
}

int Field::integer(int least, int most) const
{
    const qint64 value = m_value.toInteger(qint64{least} - 1);
    if (value < least || value > most) {
        fail(tr("must be a whole number from %1 to %2").arg(least).arg(most));
    }
    return static_cast<int>(value);
}

bool Field::flag() const
{
    if (present() && !m_value.isBool()) {
        fail(tr("must be true or false"));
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
            fail(tr("must be a list of %1 numbers from -%2 to %2").arg(values.size()).arg(limit));
        }
    }
}

Field FileFormat::read(const QString& path) const
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw DataError(file.errorString());
    }
    const QByteArray text =
        file.size() > mostBytes ? QByteArray() : file.read(file.isSequential() ? mostBytes : file.size());
    if (!file.atEnd()) {
        throw DataError(tr("the file is larger than %1 MiB").arg(mostBytes >> 20));
    }
    Field document = Field::parse(text);
    if (document["format"].value().toString().compare(QLatin1StringView(name), Qt::CaseInsensitive) != 0) {
        document["format"].fail(tr("must be \"%1\"").arg(name));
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
    constexpr int longest = 500;
    const Field chinese = field["zh_CN"].present() ? field["zh_CN"] : field["en"];
    return {field["en"].text(longest).toStdString(), chinese.text(longest).toStdString()};
}

QByteArray compactJson(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace snooker
