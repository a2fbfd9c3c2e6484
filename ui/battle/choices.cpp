#include "ui/battle/choices.h"

#include "core/base/text.h"
#include "core/rules/common/names.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QMenu>

namespace wt {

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

void offerRoots(QWidget* button, const std::string& skill, const std::function<void(const std::string&)>& use)
{
    if (const std::string_view root = bw::rootOf(skill); !root.empty()) {
        use(std::string(root));
        return;
    }
    auto* menu = new QMenu(button);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(QCoreApplication::translate("Choices", "Which stat is its root?"))->setEnabled(false);
    for (const char* stat : bw::stats)
        menu->addAction(stat, button, [=] { use(stat); });
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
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
