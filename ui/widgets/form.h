#pragma once

#include "core/base/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>

#include <map>
#include <memory>

namespace wt {

/// What brings a group of fields up to date.
using Showings = std::vector<std::function<void()>>;

/// Makes the fields of a plain value, keeps them showing it, and turns their changes into edits of it.
/// Each field takes the name that tests find it by, and the one that is spoken.
template <class T>
class Form {
public:
    using Edit = std::function<void(T&)>;

    /// `read` gives null for a value that is gone.
    Form(Showings& showings, std::function<const T*()> read, std::function<void(const Edit&)> edit)
        : m_showings(&showings), m_read(std::move(read)), m_edit(std::move(edit))
    {
    }

    void change(const Edit& edit) const
    {
        if (m_read())
            m_edit(edit);
    }

    void onShow(std::function<void(const T&)> show) const
    {
        m_showings->push_back([read = m_read, show = std::move(show)] {
            if (const T* value = read())
                show(*value);
        });
    }

    /// The form of one member.
    template <class Part, class Owner>
    Form<Part> at(Part Owner::* member) const
    {
        return {*m_showings, [read = m_read, member]() -> const Part* { return read() ? &(read()->*member) : nullptr; },
                [edit = m_edit, member](const auto& change) { edit([&](T& whole) { change(whole.*member); }); }};
    }

    /// The form of one item of a list.
    auto operator[](std::size_t index) const
    {
        using Item = typename T::value_type;
        return Form<Item>{
            *m_showings,
            [read = m_read, index]() -> const Item* {
                return read() && index < read()->size() ? &(*read())[index] : nullptr;
            },
            [edit = m_edit, index](const auto& change) { edit([&](T& whole) { change(whole.at(index)); }); }};
    }

    /// For an `int`, which keeps its value if nothing is typed, or an optional one.
    NumberField* number(const QString& name, const QString& spoken, int least, int most) const
    {
        auto* field = named(new NumberField(least, most), name, spoken);
        onShow([=](const T& value) { field->setValue(value); });
        QObject::connect(field, &TextField::committed, field, [form = *this, field] {
            if constexpr (std::is_same_v<T, int>)
                form.change([&](int& value) { value = field->value().value_or(value); });
            else
                form.set(field->value());
            if (const T* value = form.m_read())
                field->setValue(*value);
        });
        return field;
    }

    TextField* text(const QString& name, const QString& spoken) const
    {
        auto* field = named(new TextField, name, spoken);
        field->setPlaceholderText(spoken);
        onShow([=](const T& value) { field->display(qs(value)); });
        QObject::connect(field, &TextField::committed, field,
                         [form = *this](const QString& typed) { form.set(typed.toStdString()); });
        return field;
    }

    DiceField* dice(const QString& name, const QString& spoken) const
    {
        auto* field = named(new DiceField, name, spoken);
        onShow([=](const T& value) { field->setValue(value); });
        QObject::connect(field, &TextField::committed, field, [form = *this, field] {
            form.change([&](T& value) { value = field->value().value_or(value); });
            if (const T* value = form.m_read())
                field->setValue(*value);
        });
        return field;
    }

    QCheckBox* tick(const QString& name, const QString& text, const std::function<bool(const T&)>& get,
                    const std::function<void(T&, bool)>& put) const
    {
        auto* box = named(new QCheckBox(noMnemonic(text)), name, text);
        onShow([=](const T& value) { box->setChecked(get(value)); });
        QObject::connect(box, &QCheckBox::clicked, box, [form = *this, box, get, put](bool on) {
            form.change([&](T& value) { put(value, on); });
            if (const T* value = form.m_read())
                box->setChecked(get(*value));
        });
        return box;
    }

    QCheckBox* flag(const QString& name, const QString& text) const
    {
        return tick(name, text, [](bool on) { return on; }, [](bool& value, bool on) { value = on; });
    }

    /// One member of a set of flags.
    template <class Member>
    QCheckBox* flag(const QString& name, const QString& text, Member member) const
    {
        return tick(
            name, text, [=](const T& flags) { return flags.has(member); },
            [=](T& flags, bool on) { flags.set(member, on); });
    }

    QComboBox* pick(const QString& name, const QString& spoken, const QStringList& items,
                    const std::function<int(const T&)>& get, const std::function<void(T&, int)>& put) const
    {
        QComboBox* box = compactCombo(name, spoken, 10);
        box->addItems(items);
        onShow([=](const T& value) { box->setCurrentIndex(get(value)); });
        QObject::connect(box, &QComboBox::activated, box, [form = *this, box, get, put](int index) {
            form.change([&](T& value) { put(value, index); });
            if (const T* value = form.m_read())
                box->setCurrentIndex(get(*value));
        });
        return box;
    }

    /// For an enum or an `int`, whose value for the first item is `first`.
    QComboBox* choice(const QString& name, const QString& spoken, const QStringList& items, int first = 0) const
    {
        return pick(
            name, spoken, items, [=](const T& value) { return static_cast<int>(value) - first; },
            [=](T& value, int index) { value = static_cast<T>(index + first); });
    }

    QPushButton* action(const QString& name, const QString& text, const Edit& edit) const
    {
        QPushButton* push = button(noMnemonic(text), name);
        QObject::connect(push, &QPushButton::clicked, push, [form = *this, edit] { form.change(edit); });
        return push;
    }

private:
    void set(const T& wanted) const
    {
        change([&](T& value) { value = wanted; });
    }

    Showings* m_showings;
    std::function<const T*()> m_read;
    std::function<void(const Edit&)> m_edit;
};

/// Shows one group of fields at a time. Each is built when it is first wanted, and the latest few are kept.
class FormStack : public QWidget {
    Q_OBJECT

public:
    using Build = std::function<QLayout*(Showings&)>;

    explicit FormStack(QWidget* parent = nullptr);

    /// `shape` must tell apart all that `build` would build differently. With none, nothing is shown.
    void display(const QString& shape = {}, const Build& build = {});

private:
    struct Sheet : QWidget {
        QString shape;
        Showings showings;
    };
    std::vector<Sheet*> m_sheets; ///< The one that shows comes last.
};

/// A field under its spoken name, or after it.
QLayout* captioned(QWidget* field);
QLayout* prefixed(QWidget* field);
/// Widgets in so many equal columns.
QLayout* gridOf(const QList<QWidget*>& widgets, int columns);
/// Puts a widget that was added to a layout late where it belongs in the order of the Tab key.
void mendTabOrder(QWidget* added);

} // namespace wt
