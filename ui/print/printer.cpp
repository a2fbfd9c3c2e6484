#include "ui/print/printer.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QFileInfo>
#include <QtPrintSupport/QPrintDialog>
#include <QtPrintSupport/QPrinter>

namespace wt::paper {
namespace {

struct Printer {
    Q_DECLARE_TR_FUNCTIONS(Printer)
};

} // namespace

void askForPrinter(QWidget* parent, const Booklet& booklet, const std::function<void(QPrinter&)>& then)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(booklet.title);
    printer->setFullPage(true);
    printer->setPageSize(booklet.layout().pageSize());
    printer->setPageOrientation(booklet.layout().orientation());
    printer->setColorMode(QPrinter::GrayScale);
    if (booklet.isTwoSided)
        printer->setDuplex(QPrinter::DuplexLongSide);
    auto* dialog = new QPrintDialog(printer.get(), parent);
    dialog->setObjectName("printerDialog");
    dialog->setMinMax(1, booklet.pageCount());
    // The connection keeps the printer for as long as the dialog.
    QObject::connect(dialog, &QDialog::finished, dialog, [=](int result) {
        if (result == QDialog::Accepted)
            then(*printer);
        dialog->deleteLater();
    });
    dialog->open();
}

QString printOn(QPrinter& printer, const Composition& compose, const Booklet& shown)
{
    const QPageSize size = printer.pageLayout().pageSize();
    const bool isOther =
        (size.id() == QPageSize::A4 || size.id() == QPageSize::Letter) && size.id() != shown.layout().pageSize().id();
    const Booklet booklet = isOther ? compose(size) : shown;
    const QPageRanges ranges = printer.printRange() == QPrinter::PageRange ? printer.pageRanges() : QPageRanges();
    if (ranges.firstPage() > booklet.pageCount())
        throw Error(Printer::tr("There is no page %1. Nothing was printed.").arg(ranges.firstPage()));
    if (const QString path = printer.outputFileName(); !path.isEmpty()) {
        writeFile(path, booklet.pdf(ranges));
        return Printer::tr("Saved as %1.").arg(QFileInfo(path).fileName());
    }
    printer.setFullPage(true);
    printer.setPageOrientation(booklet.layout().orientation());
    booklet.print(printer, ranges);
    return Printer::tr("Sent to %1.").arg(printer.printerName());
}

} // namespace wt::paper
