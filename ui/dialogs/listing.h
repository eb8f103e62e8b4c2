#pragma once

#include <QTableWidget>

namespace snooker {

/// A read-only table of plain text, whose rows can be opened by Enter or a double click.
class Listing : public QTableWidget {
    Q_OBJECT

public:
    /// One column takes up the spare width. With no rows, the table shows a line of its own.
    Listing(const QString& name, const QStringList& headers, int wideColumn, QString whenEmpty = {});

    /// Cells beyond the last column are left out.
    void addRow(const QStringList& cells, std::function<void()> open = {}, bool highlighted = false);
    void clearRows();
    bool canOpenCurrent() const;
    void openCurrent();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString m_whenEmpty;
    std::vector<std::function<void()>> m_openers;
};

} // namespace snooker
