#include "tests/support/cases.h"

#include <QFile>

namespace snooker::test {

QString dataPath(const QString& name)
{
    return SNOOKER_TEST_DATA "/" + name;
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw DataError(path + ": " + file.errorString());
    }
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& content)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
        throw DataError(path + ": " + file.errorString());
    }
}

std::vector<Field> loadCases(const QString& name)
{
    std::vector<Field> cases;
    for (const QByteArray& line : readFile(dataPath(name)).trimmed().split('\n')) {
        cases.push_back(Field::parse(line));
    }
    return cases;
}

std::vector<Experiment> loadShots(const QString& name)
{
    std::vector<Experiment> shots;
    std::ranges::transform(loadCases(name), std::back_inserter(shots), readExperiment);
    return shots;
}

} // namespace snooker::test
