#include "ui/dialogs/listing.h"

#include "ui/kit/style_sheet.h"
#include "ui/render/theme.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace snooker {

Listing::Listing(const QString& name, const QStringList& headers, int wideColumn)
    : QTableWidget(0, static_cast<int>(headers.size()))
{
    setAccessibleName(name);
    setHorizontalHeaderLabels(headers);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setResizeContentsPrecision(20);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(wideColumn, QHeaderView::Stretch);
    fitRows();
    connect(this, &QTableWidget::doubleClicked, this, &Listing::openCurrent);
}

void Listing::addRow(const QStringList& cells, std::function<void()> open, bool highlighted)
{
    const int row = rowCount();
    insertRow(row);
    m_openers.push_back(std::move(open));
    QFont bold;
    bold.setBold(true);
    for (int column = 0; column < std::min<qsizetype>(cells.size(), columnCount()); ++column) {
        auto* item = new QTableWidgetItem(cells[column]);
        if (highlighted) {
            item->setForeground(theme::gold);
            item->setFont(bold);
        }
        setItem(row, column, item);
    }
    if (highlighted || row == 0) {
        setCurrentCell(row, 0);
    }
}

void Listing::clearRows()
{
    setRowCount(0);
    m_openers.clear();
}

bool Listing::canOpenCurrent() const
{
    return currentRow() >= 0 && currentRow() < std::ssize(m_openers) && m_openers[currentRow()];
}

void Listing::openCurrent()
{
    if (canOpenCurrent()) {
        const std::function<void()> open = m_openers[currentRow()]; // Opening may refill the table.
        open();
    }
}

void Listing::fitRows()
{
    const double zoom = theme::zoomOf(this);
    setIconSize(QSize(26, 26) * zoom);
    verticalHeader()->setDefaultSectionSize(qRound(36 * zoom));
}

void Listing::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        fitRows();
    }
    QTableWidget::changeEvent(event);
}

void Listing::showEvent(QShowEvent* /*event*/)
{
    scrollTo(currentIndex());
}

void Listing::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && canOpenCurrent()) {
        openCurrent();
    } else {
        QTableWidget::keyPressEvent(event);
    }
}

} // namespace snooker
