#include "ui/widgets/form_dialog.h"

#include "core/base/error.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"

#include <QDialogButtonBox>
#include <QTimer>

namespace wt {
namespace {

void focusFirstField(const QFormLayout& form)
{
    for (int i = 0; i < form.count(); ++i) {
        QWidget* field = form.itemAt(i)->widget();
        if (field && field->isVisible() && field->isEnabled() && (field->focusPolicy() & Qt::TabFocus) != 0)
            return field->setFocus();
    }
}

} // namespace

FormDialog::FormDialog(const QString& title, const QString& verb, QWidget* parent)
    : QDialog(parent->window()), m_explanation(Label::paragraph({})), m_form(new QFormLayout),
      m_error(Label::paragraph({}, Tone::Bad))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    m_error->setObjectName("error");
    m_form->setSpacing(scaled(8));
    m_form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* submit = primaryButton(verb, "submit");
    buttons->addButton(submit, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &FormDialog::reject);

    Label* heading = Label::heading(title, 1.6);
    heading->setMinimumWidth(scaled(420));
    fill(this, column({heading, m_explanation, {m_form, 1}, m_error, buttons}, 12), 20, 16);
    submit->setDefault(true);
    m_explanation->hide();
    m_error->hide();
    // Qt would start on the button, where typing is lost. Whoever fills the form may have chosen a field by then.
    QTimer::singleShot(0, this, [this, submit] {
        if (!focusWidget() || focusWidget() == submit)
            focusFirstField(*m_form);
    });
}

void FormDialog::explain(const QString& text)
{
    m_explanation->setText(text);
    m_explanation->setVisible(!text.isEmpty());
}

void FormDialog::accept()
{
    for (TextField* field : findChildren<TextField*>()) {
        if (field->isVisible() && !field->commit())
            return;
    }
    try {
        if (m_submit)
            m_submit();
        QDialog::accept();
    } catch (const Error& error) {
        m_error->setText(error.message());
        m_error->show();
    }
}

} // namespace wt
