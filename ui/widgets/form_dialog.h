#pragma once

#include <QDialog>
#include <QFormLayout>

#include <functional>

namespace wt {

class Label;

/// A few questions and one verb. It stays open, with the reason, if what it submits throws an Error.
/// Make one with `new` and `open()` it: it deletes itself.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, const QString& verb, QWidget* parent);

    QFormLayout* form() const { return m_form; }
    /// A sentence under the title.
    void explain(const QString& text);
    void onSubmit(std::function<void()> submit) { m_submit = std::move(submit); }

    void accept() override;

private:
    Label* m_explanation;
    QFormLayout* m_form;
    Label* m_error;
    std::function<void()> m_submit;
};

} // namespace wt
