#pragma once

#include "core/campaign/roster.h"
#include "ui/common/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/editors.h"

#include <QCheckBox>

namespace wt {

/// Makes the fields of one thing, keeps them showing it, and turns their changes into edits of the roster.
/// Each field takes the name that tests find it by, and the one that is spoken.
template <class T>
class Binding {
public:
    explicit Binding(Workspace& workspace) : m_workspace(workspace) {}
    Q_DISABLE_COPY_MOVE(Binding)
    ~Binding() = default;

    Id<T> id() const { return m_id; }
    Workspace& workspace() const { return m_workspace; }
    const Campaign& campaign() const { return m_workspace.campaign(); }
    const T* find() const { return lookUp(campaign(), m_id); }

    void display(const T& thing)
    {
        m_id = thing.id;
        for (const auto& show : m_shows)
            show(thing);
    }

    void onDisplay(std::function<void(const T&)> show) { m_shows.push_back(std::move(show)); }

    /// Typing that is committed after its subject has gone is dropped.
    bool act(const Document::Edit& edit) { return find() && m_workspace.edit(edit); }

    bool change(const std::function<void(T&)>& edit)
    {
        return act([&](Draft& draft) { amend(draft, m_id, edit); });
    }

    template <class Field>
    Field* text(Field* field, QString T::* member, const QString& name, const QString& spoken)
    {
        onDisplay([=](const T& thing) { field->display(thing.*member); });
        QObject::connect(field, &TextField::committed, field, [=, this](const QString& typed) { set(member, typed); });
        return named(field, name, spoken);
    }

    /// For an `int`, where nothing typed is 0, or an optional one.
    template <class Value>
    NumberField* number(Value T::* member, int most, const QString& name, const QString& spoken)
    {
        auto* field = named(new NumberField(0, most), name, spoken);
        onDisplay([=](const T& thing) { field->setValue(thing.*member); });
        QObject::connect(field, &TextField::committed, field, [=, this] {
            if constexpr (std::is_same_v<Value, int>)
                set(member, field->value().value_or(0));
            else
                set(member, field->value());
            if (const T* thing = find())
                field->setValue(thing->*member);
        });
        return field;
    }

    /// A number that is read and set by functions of its own.
    NumberField* amount(const std::function<int(const Campaign&, const T&)>& get, void (*put)(Draft&, Id<T>, int),
                        int most, const QString& name, const QString& spoken)
    {
        auto* field = named(new NumberField(0, most), name, spoken);
        onDisplay([=, this](const T& thing) { field->setValue(get(campaign(), thing)); });
        QObject::connect(field, &TextField::committed, field, [=, this] {
            if (act([&](Draft& draft) { put(draft, m_id, field->value().value_or(0)); }))
                field->setValue(get(campaign(), *find()));
        });
        return field;
    }

    QCheckBox* flag(bool T::* member, const QString& name, const QString& spoken)
    {
        auto* box = named(new QCheckBox(spoken), name, spoken);
        onDisplay([=](const T& thing) { box->setChecked(thing.*member); });
        QObject::connect(box, &QCheckBox::clicked, box, [=, this](bool on) { set(member, on); });
        return box;
    }

    /// One of the values from 0 to `last`, each in the words that `wordsFor` gives it.
    template <class Value, class Words>
    QComboBox* choice(Value T::* member, Value last, Words wordsFor, const QString& name, const QString& spoken)
    {
        auto* box = named(new QComboBox, name, spoken);
        for (int i = 0; i <= static_cast<int>(last); ++i)
            box->addItem(wordsFor(static_cast<Value>(i)));
        box->setMaxVisibleItems(box->count());
        onDisplay([=](const T& thing) { box->setCurrentIndex(static_cast<int>(thing.*member)); });
        QObject::connect(box, &QComboBox::activated, box, [=, this](int i) { set(member, static_cast<Value>(i)); });
        return box;
    }

    /// Any thing of another kind, or `none`.
    template <class Linked>
    Picker* link(Id<Linked> T::* member, const QString& none, const QString& name, const QString& spoken)
    {
        auto* picker = named(new Picker, name, spoken);
        onDisplay([=, this](const T& thing) {
            picker->display(Picker::Choices::among(campaign().template all<Linked>(), none), (thing.*member).value);
        });
        QObject::connect(picker, &Picker::picked, picker, [=, this](qint64 id) { set(member, Id<Linked>{id}); });
        return picker;
    }

    NotesField* notes(QString Notes::* whose, const QString& name, const QString& spoken)
    {
        auto* field = named(new NotesField, name, spoken);
        onDisplay([=](const T& thing) { field->display(thing.notes.*whose); });
        QObject::connect(field, &NotesField::committed, field,
                         [=, this](const QString& typed) { change([&](T& thing) { thing.notes.*whose = typed; }); });
        return field;
    }

    template <class Value>
    void set(Value T::* member, const Value& value)
    {
        change([&](T& thing) { thing.*member = value; });
    }

private:
    Workspace& m_workspace;
    Id<T> m_id;
    std::vector<std::function<void(const T&)>> m_shows;
};

} // namespace wt
