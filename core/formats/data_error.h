#pragma once

#include <QString>

#include <stdexcept>

namespace snooker {

/// Data that cannot be read or stored. The message names the cause, in the player's language.
class DataError : public std::runtime_error {
public:
    explicit DataError(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace snooker
