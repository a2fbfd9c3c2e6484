#pragma once

#include "ui/common/binding.h"
#include "ui/common/thing_list.h"
#include "ui/map/map_canvas.h"

#include <QMenu>

namespace wt {

/// What the side column says of the thing that is selected on the map.
class Card : public Panel {
    Q_OBJECT

public:
    virtual void display(qint64 id) = 0;
    /// Puts the focus where a new thing most wants typing.
    virtual void edit() = 0;
};

Card* armyCard(MapCanvas& canvas);
Card* placeCard(MapCanvas& canvas);
Card* routeCard(MapCanvas& canvas);

/// Asks for its name, and in the same step has `give` hand it something.
void askForNewFaction(Workspace& workspace, QWidget* parent, const std::function<void(Draft&, FactionId)>& give);

template <class T>
class CardOf : public Card {
public:
    explicit CardOf(MapCanvas& canvas) : m_canvas(canvas), m_binding(canvas.workspace()) {}

    void display(qint64 id) override
    {
        setStripe(colourOfThing(campaign(), id));
        m_binding.display(campaign().template all<T>()[{id}]);
    }

    void edit() override
    {
        m_first->setFocus();
        m_first->selectAll();
    }

protected:
    const Campaign& campaign() const { return m_binding.campaign(); }

    /// Enter there gives the keys back to the map.
    TextField* first(TextField* field)
    {
        connect(field, &TextField::returnPressed, &m_canvas, qOverload<>(&QWidget::setFocus));
        return m_first = field;
    }

    /// Whose it is. The last choice founds a faction, so that a war can be begun on the map.
    Picker* factionField(FactionId T::* member, const QString& name, const QString& spoken)
    {
        static constexpr qint64 newFaction = -1;
        auto* picker = named(new Picker, name, spoken);
        m_binding.onDisplay([=, this](const T& thing) {
            Picker::Choices choices = Picker::Choices::among(campaign().factions, Card::tr("Nobody"));
            choices.add(Card::tr("A new faction…"), newFaction);
            picker->display(choices, (thing.*member).value);
        });
        connect(picker, &Picker::picked, this, [=, this](qint64 picked) {
            if (picked != newFaction)
                return m_binding.set(member, FactionId{picked});
            picker->select((m_binding.find()->*member).value);
            askForNewFaction(m_binding.workspace(), this, [member, id = m_binding.id()](Draft& draft, FactionId made) {
                amend(draft, id, [&](T& thing) { thing.*member = made; });
            });
        });
        return picker;
    }

    /// A button that makes one edit of the card's thing.
    QPushButton* order(const QString& text, const QString& name, const std::function<void(Draft&, Id<T>)>& edit)
    {
        QPushButton* made = button(text, name);
        connect(made, &QPushButton::clicked, this, [=, this] { run(edit); });
        return made;
    }

    void run(const std::function<void(Draft&, Id<T>)>& edit)
    {
        m_binding.act([&](Draft& draft) { edit(draft, m_binding.id()); });
    }

    /// A button whose menu `fillMenu` writes afresh each time.
    QPushButton* menuButton(const QString& text, const QString& name, const std::function<void(QMenu&)>& fillMenu)
    {
        QPushButton* made = button(text, name);
        auto* menu = new QMenu(made);
        made->setMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [=] {
            menu->clear();
            fillMenu(*menu);
        });
        return made;
    }

    void offerPageAndRemoval(QMenu& menu)
    {
        menu.addAction(Card::tr("Open its page"), this,
                       [this] { emit m_binding.workspace().revealRequested(m_binding.id().value, "armies"); });
        menu.addSeparator();
        menu.addAction(Card::tr("Remove from the campaign"), this,
                       [this] { run([](Draft& draft, Id<T> id) { remove(draft, id); }); });
    }

    MapCanvas& m_canvas;
    Binding<T> m_binding;

private:
    TextField* m_first = nullptr;
};

} // namespace wt
