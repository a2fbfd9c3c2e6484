#include "ui/battle/choices.h"

#include "core/base/text.h"
#include "core/rules/common/names.h"
#include "ui/widgets/controls.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace wt {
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

QStringList leaderNames(std::span<const force::Actor> actors)
{
    QStringList names;
    for (const force::Actor& actor : actors)
        names << qs(actor.leader->name);
    return names;
}

QStringList abilityNames(std::span<const force::Actor> actors, const std::string& leader, const force::NameList& suited)
{
    QStringList names;
    for (const std::string& ability : suited)
        names << qs(ability);
    for (const force::Actor& actor : actors) {
        for (const bw::Ability& ability : actor.leader->abilities.all()) {
            if (sameName(actor.leader->name, leader) && !containsName(suited, ability.name))
                names << qs(ability.name);
        }
    }
    return names;
}

QString skillOf(const bw::Test& test)
{
    return qs(test.untrained && !test.skill.empty() ? test.skill : test.ability);
}

} // namespace wt
