#include "ui/print/print_window.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "ui/common/preferences.h"
#include "ui/common/workspace.h"
#include "ui/print/job_form.h"
#include "ui/print/preview.h"
#include "ui/print/printer.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QSettings>

namespace wt {
namespace {

using namespace paper;

class PrintWindow : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PrintWindow)

public:
    /// `form` holds whatever choices lie behind `compose`.
    PrintWindow(QWidget* parent, QWidget* form, Composition compose)
        : QDialog(parent->window()), m_compose(std::move(compose))
    {
        setObjectName("printWindow");
        setWindowTitle(tr("Print"));
        setAttribute(Qt::WA_DeleteOnClose);
        m_status->setObjectName("printStatus");
        for (const QPageSize::PageSizeId size : {QPageSize::A4, QPageSize::Letter})
            m_paper->addItem(size == QPageSize::A4 ? tr("A4") : tr("Letter"), QPageSize::key(size));
        m_paper->setCurrentIndex(std::max(0, m_paper->findData(QSettings().value("print/paper", usualPaper().key()))));
        QPushButton* enlarge = button(tr("Enlarge"), "enlargePreview");
        enlarge->setCheckable(true);
        QPushButton* dismiss = button(tr("Close"), "closePrint");
        m_print->setDefault(true);

        QWidget* side =
            boxed(column({Label::heading(tr("Print"), 1.7), form, stretch, m_status,
                          row({new Label(tr("Paper")), {m_paper, 1}, enlarge}), m_print, row({{m_save, 1}, dismiss})},
                         10));
        side->setFixedWidth(scaled(280));
        fill(this, row({side, {m_preview, 1}}, 14), 14, 12);
        resize(QSize(scaled(1120), scaled(1000)).boundedTo(parent->window()->size() * 0.96));
        form->setFocus();

        connect(m_paper, &QComboBox::activated, this, [this] {
            QSettings().setValue("print/paper", m_paper->currentData());
            refresh();
        });
        connect(enlarge, &QPushButton::toggled, m_preview, &Preview::setEnlarged);
        connect(dismiss, &QPushButton::clicked, this, &QDialog::reject);
        connect(m_save, &QPushButton::clicked, this, &PrintWindow::askToSave);
        connect(m_print, &QPushButton::clicked, this, [this] {
            askForPrinter(this, m_preview->booklet(), [this](QPrinter& printer) {
                attempt([&] { return printOn(printer, m_compose, m_preview->booklet()); });
            });
        });
        refresh();
    }

    void refresh()
    {
        const QPageSize size(m_paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter);
        Booklet booklet(size);
        attempt([&] {
            booklet = m_compose(size);
            const QString pages = tr("%n page(s).", nullptr, booklet.pageCount());
            return booklet.isTwoSided ? pages + u' ' + tr("Print on both sides, turning on the long edge.") : pages;
        });
        m_print->setEnabled(booklet.pageCount() > 0);
        m_save->setEnabled(booklet.pageCount() > 0);
        m_preview->setBooklet(std::move(booklet));
    }

private:
    /// Shows what `work` has to say, or its Error.
    void attempt(const std::function<QString()>& work)
    {
        try {
            m_status->setText(work());
            m_status->setTone(Tone::Muted);
        } catch (const Error& error) {
            m_status->setText(error.message());
            m_status->setTone(dynamic_cast<const NotReady*>(&error) ? Tone::Muted : Tone::Bad);
        }
    }

    void askToSave()
    {
        const QString folder = QSettings().value("print/folder", campaignsFolder()).toString();
        auto* dialog = new QFileDialog(this, tr("Save as PDF"), folder, tr("PDF files (*.pdf)"));
        dialog->setObjectName("savePdfDialog");
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix("pdf");
        dialog->selectFile(fileNameFor(m_preview->booklet().title) + ".pdf");
        connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
            attempt([&] {
                writeFile(path, m_preview->booklet().pdf());
                QSettings().setValue("print/folder", QFileInfo(path).absolutePath());
                return tr("Saved as %1.").arg(QFileInfo(path).fileName());
            });
        });
        dialog->open();
    }

    Composition m_compose;
    Preview* m_preview = named(new Preview, "printPreview", tr("Preview"));
    QComboBox* m_paper = named(new QComboBox, "printPaper", tr("Paper"));
    Label* m_status = Label::paragraph({});
    QPushButton* m_print = primaryButton(tr("Print…"), "sendToPrinter");
    QPushButton* m_save = button(tr("Save as PDF…"), "savePdf");
};

Job jobAtHand(const Workspace* workspace)
{
    if (!workspace)
        return {};
    const Campaign& campaign = workspace->campaign();
    const QString view = workspace->recall("view").toString();
    if (view == u"map")
        return {Kind::Map};
    if (view == u"armies") {
        const qint64 selected = workspace->recall("armies/selected").toLongLong();
        const Leader* leader = campaign.leaders.find({selected});
        return campaign.armies.empty() ? Job() : Job{Kind::Army, leader ? leader->army.value : selected};
    }
    const qint64 onTable = workspace->recall("battle").toLongLong();
    const Battle* battle =
        campaign.battles.find({onTable != 0 ? onTable : workspace->recall("battles/selected").toLongLong()});
    if (view == u"battles" && battle)
        return {battle->stage < Stage::Decided ? Kind::Sheet : Kind::Report, battle->id.value};
    return view == u"battles" || campaign.battles.empty() ? Job() : Job{Kind::Report};
}

} // namespace

QDialog* askToPrint(Workspace* workspace, QWidget* parent)
{
    auto* form = new JobForm(workspace ? &workspace->document() : nullptr, jobAtHand(workspace));
    auto* dialog = new PrintWindow(
        parent, form, [form](const QPageSize& size) { return compose(form->job(), form->sources(), size); });
    QObject::connect(form, &JobForm::changed, dialog, &PrintWindow::refresh);
    dialog->open();
    return dialog;
}

void askToPrintMarkdown(QWidget* parent, const QString& title, const QString& markdown)
{
    auto* dialog = new PrintWindow(parent, Label::paragraph(title),
                                   [=](const QPageSize& size) { return composeText(title, markdown, size); });
    dialog->open();
}

} // namespace wt
