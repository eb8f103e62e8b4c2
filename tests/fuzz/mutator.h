#pragma once

#include "core/common/dice.h"

#include <QJsonObject>
#include <QMap>

namespace snooker::test {

/// Changes one part of a document and leaves it valid JSON. Changing bytes alone would seldom get past the
/// parser.
class Mutator {
public:
    explicit Mutator(QList<QJsonObject> samples);

    /// An empty document becomes one of the samples.
    QJsonObject changed(const QJsonObject& document, Dice& dice) const;

private:
    void learn(const QString& key, const QJsonValue& value);
    QJsonValue changedValue(const QJsonValue& value, Dice& dice) const;
    QJsonObject changedObject(QJsonObject object, Dice& dice) const;
    QJsonArray changedArray(QJsonArray array, Dice& dice) const;

    QList<QJsonObject> m_samples;
    QMap<QString, QList<QJsonValue>> m_seen; ///< The values that each key has in the samples.
};

} // namespace snooker::test
