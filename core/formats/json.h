#pragma once

#include "core/formats/data_error.h"
#include "core/formats/names.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

#include <memory>
#include <vector>

namespace snooker {

/// A value in a JSON document that knows where it is. Reading it as something it is not throws a DataError
/// such as "shot.speed must be a number from 0.05 to 8". Keys are found whatever their case.
class Field {
    Q_DECLARE_TR_FUNCTIONS(Field)

public:
    /// The object that is a whole UTF-8 document, as parseObject() checks it.
    static Field parse(const QByteArray& text);
    explicit Field(QJsonValue value, QString path = {}) : m_value(std::move(value)), m_path(std::move(path))
    {
    }

    const QJsonValue& value() const { return m_value; }
    /// Null counts as absent.
    bool present() const { return !m_value.isUndefined() && !m_value.isNull(); }
    Field operator[](const QString& key) const;
    QStringList keys() const { return object().keys(); }
    std::vector<Field> items(int most) const;

    double number(double least, double most) const;
    int integer(int least, int most) const;
    /// False when absent.
    bool flag() const;
    QString text(int longest) const;
    /// An array of exactly this many numbers, none larger than the limit either way.
    template <std::size_t Count>
    std::array<double, Count> numbers(double limit) const
    {
        std::array<double, Count> values{};
        readNumbers(values, limit);
        return values;
    }
    template <typename Enum>
    Enum choice() const
    {
        const std::optional<Enum> value = fromName<Enum>(m_value.toString());
        if (!value) {
            failAs(tr("must be one of: %1").arg(listOfNames<Enum>()), m_value);
        }
        return *value;
    }

    double numberOr(double fallback, double least, double most) const
    {
        return present() ? number(least, most) : fallback;
    }
    int integerOr(int fallback, int least, int most) const
    {
        return present() ? integer(least, most) : fallback;
    }
    template <typename Enum>
    std::optional<Enum> optionalChoice() const
    {
        return present() ? std::optional(choice<Enum>()) : std::nullopt;
    }

    /// Throws with this field's path before a complaint, or with "is missing" if it is.
    [[noreturn]] void fail(const QString& complaint) const;

    /// For the result of FileFormat::read(), once it has been read. Throws for a key, at any depth, that was
    /// never asked for. The items of a list share their keys, so it is enough to have asked one of them.
    void refuseUnknownKeys() const;
    /// Lets a key pass that is written but need not be read.
    void allowKey(const QString& key) const { (*this)[key]; }

private:
    friend struct FileFormat;
    struct AskedKeys;

    /// As fail(), and quotes what was found if that is text, which may look like the right value.
    [[noreturn]] void failAs(const QString& complaint, const QJsonValue& found) const;
    QJsonObject object() const;
    void readNumbers(std::span<double> values, double limit) const;

    QJsonValue m_value;
    QString m_path;
    std::shared_ptr<AskedKeys> m_asked; ///< Null unless this is part of a file.
};

/// A kind of JSON file, which says what it is in `format` and `version`.
struct FileFormat {
    const char* name;
    int version; ///< The newest that this program reads, and the one that it writes.
    qint64 mostBytes;

    /// The reader ends by calling refuseUnknownKeys() on the result.
    Field read(const QString& path) const;
    /// Replaces the file in one step, so a failure leaves the old one whole.
    void write(const QString& path, QJsonObject content) const;

    Q_DECLARE_TR_FUNCTIONS(FileFormat)
};

/// An object with the text for each language: {"en": "…", "zh_CN": "…"}. English is required.
Phrase readPhrase(const Field& field);

QByteArray compactJson(const QJsonObject& object);

template <typename Enum>
QJsonValue nameOrNull(std::optional<Enum> value)
{
    return value ? QJsonValue(nameOf(*value)) : QJsonValue();
}

} // namespace snooker
