#include "ui/dialogs/about_dialog.h"

#include "ui/dialogs/celebration.h"
#include "ui/kit/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QPainter>
#include <QScreen>
#include <QVBoxLayout>

namespace snooker {
namespace {

/// In English, for whoever reads the report.
QString problemDetails(const QScreen& screen, const QString& dataFolder)
{
    return QStringList{
        "Snooker Battle " + QApplication::applicationVersion(),
        QString("Qt %1 on %2").arg(qVersion(), QApplication::platformName()),
        QString("%1, %2").arg(QSysInfo::prettyProductName(), QSysInfo::currentCpuArchitecture()),
        QString("Screen %1×%2, scale %3, %4 Hz")
            .arg(screen.size().width())
            .arg(screen.size().height())
            .arg(screen.devicePixelRatio())
            .arg(qRound(screen.refreshRate())),
        "Locale " + QLocale().name(),
        "Data in " + QDir::toNativeSeparators(dataFolder)}
        .join('\n');
}

} // namespace

AboutDialog::AboutDialog(QWidget* parent, const QString& dataFolder)
    : Dialog(parent, tr("About Snooker Battle"))
{
    QStringList credits{tr("Version %1").arg(QApplication::applicationVersion()),
                        tr("© 2027 The Snooker Battle developers"),
                        tr("Free software under the MIT licence.")};
    if (const QString contact = QStringLiteral(SNOOKER_CONTACT); !contact.isEmpty()) {
        credits << tr("Contact: %1").arg(contact);
    }
    if (const QString homepage = QStringLiteral(SNOOKER_HOMEPAGE); !homepage.isEmpty()) {
        credits << tr("Homepage: %1").arg(homepage);
    }
    auto* banner = new Celebration(tr("Snooker Battle"), credits.join('\n'), true);
    banner->setPicture([](QPainter& painter, const QRectF& box) {
        const QPixmap icon(":/icons/app.png");
        painter.drawPixmap(box, icon, icon.rect());
    });
    resize(520, 0);
    body()->addWidget(banner);

    const QString details = problemDetails(*screen(), dataFolder);
    body()->addWidget(makeLabel(tr("Details for a problem report"), "section"));
    body()->addWidget(makeLabel(details, "small"));
    addTool(tr("Copy details"), [details] { QApplication::clipboard()->setText(details); });
    addChoice(dismiss());
}

} // namespace snooker
