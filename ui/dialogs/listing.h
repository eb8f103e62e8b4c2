#pragma once

#include <QTableWidget>

namespace snooker {

/// A read-only table of plain text, whose rows can be opened by Enter or a double click.
class Listing : public QTableWidget {
    Q_OBJECT

public:
    /// One column takes up the spare width.
    Listing(const QString& name, const QStringList& headers, int wideColumn);

    /// Cells beyond the last column are left out. The first row is the current one, until one is highlighted.
    void addRow(const QStringList& cells, std::function<void()> open = {}, bool highlighted = false);
    /// Gives a cell of the last row a picture.
    void setPicture(int column, const QIcon& picture) { item(rowCount() - 1, column)->setIcon(picture); }
    void clearRows();
    bool canOpenCurrent() const;
    void openCurrent();

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitRows();

    std::vector<std::function<void()>> m_openers;
};

} // namespace snooker
