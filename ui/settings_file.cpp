#include "ui/settings_file.h"

namespace snooker {

SettingsFile::SettingsFile(const QString& path) : m_file(new QSettings(path, QSettings::IniFormat))
{
    for (const QString& key : m_file->allKeys()) {
        m_values.insert(key, m_file->value(key));
    }
    m_file->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_file, &QObject::deleteLater);
    m_thread.start();
}

QVariantMap SettingsFile::group(const QString& name) const
{
    QVariantMap members;
    for (const auto& [key, value] : m_values.asKeyValueRange()) {
        if (key.startsWith(name + '/')) {
            members.insert(key.mid(name.size() + 1), value);
        }
    }
    return members;
}

void SettingsFile::set(const QString& key, const QVariant& value)
{
    if (value == m_values.value(key)) {
        return;
    }
    if (value.isValid()) {
        m_values.insert(key, value);
    } else {
        m_values.remove(key);
    }
    if (m_file) {
        QMetaObject::invokeMethod(m_file, [file = m_file, key, value] {
            value.isValid() ? file->setValue(key, value) : file->remove(key);
        });
    }
}

bool SettingsFile::finish(QDeadlineTimer deadline)
{
    if (QSettings* file = std::exchange(m_file, nullptr)) {
        QMetaObject::invokeMethod(file,
                                  [this] { m_thread.quit(); }); // After the changes that are on their way
    }
    return m_thread.wait(deadline);
}

} // namespace snooker
