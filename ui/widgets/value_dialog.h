#pragma once

#include "ui/widgets/form.h"
#include "ui/widgets/form_dialog.h"

namespace wt {

/// A dialog that edits its own copy of a value.
template <class T>
class ValueDialog : public FormDialog {
public:
    using Shape = std::function<QString(const T&)>;
    using Build = std::function<QLayout*(const Form<T>&, const T&)>;

    /// The fields are built again whenever their `shape` changes.
    ValueDialog(const QString& title, const QString& verb, QWidget* parent, T start, Shape shape, Build build)
        : FormDialog(title, verb, parent), value(std::move(start)), m_shape(std::move(shape)), m_build(std::move(build))
    {
        form()->addRow(m_fields);
        display();
    }

    ~ValueDialog() override
    {
        // A field that loses the focus commits, and the value goes before it would.
        delete m_fields;
    }

    T value;

private:
    void display()
    {
        m_fields->display("fields" + (m_shape ? m_shape(value) : QString()), [this](Showings& showings) {
            const auto edit = [this](const typename Form<T>::Edit& change) {
                change(value);
                display();
            };
            return m_build(Form<T>(showings, [this] { return &value; }, edit), value);
        });
    }

    Shape m_shape;
    Build m_build;
    FormStack* m_fields = new FormStack;
};

} // namespace wt
