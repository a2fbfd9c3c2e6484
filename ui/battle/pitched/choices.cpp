#include "ui/battle/pitched/choices.h"

#include "core/base/text.h"
#include "core/rules/common/names.h"
#include "ui/widgets/controls.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace wt::pitched {
namespace {

class CompactCombo : public QComboBox {
public:
    void showPopup() override
    {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + scaled(24));
        QComboBox::showPopup();
    }
};

} // namespace

QComboBox* compactCombo(const QString& name, const QString& spoken, int characters)
{
    QComboBox* combo = named(new CompactCombo, name, spoken);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(characters);
    combo->setIconSize({0, 0});
    combo->setMaxVisibleItems(16);
    return combo;
}

void offer(QComboBox* combo, const QStringList& items, const QString& current)
{
    bool same = combo->count() == items.size();
    for (int i = 0; same && i < items.size(); ++i)
        same = combo->itemText(i) == items[i];
    if (!same) {
        combo->clear();
        combo->addItems(items);
    }
    combo->setCurrentIndex(static_cast<int>(items.indexOf(current)));
}

QStringList leaderNames(const Seat& seat, int side)
{
    QStringList names;
    for (const int i : seat.presentLeaders(side))
        names << qs(seat.setup().sides[side].forces.leaders[i].name);
    return names;
}

QStringList abilityNames(const Seat& seat, int side, const std::string& leader, const NameList& suited)
{
    QStringList names;
    for (const std::string& ability : suited)
        names << qs(ability);
    const std::vector<Leader>& leaders = seat.setup().sides[side].forces.leaders;
    if (const int index = indexOfName(leaders, leader); index >= 0) {
        for (const bw::Ability& ability : leaders[index].abilities.all()) {
            if (!containsName(suited, ability.name))
                names << qs(ability.name);
        }
    }
    return names;
}

QString skillOf(const bw::Test& test)
{
    return qs(test.untrained && !test.skill.empty() ? test.skill : test.ability);
}

} // namespace wt::pitched
