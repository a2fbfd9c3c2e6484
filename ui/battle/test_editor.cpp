#include "ui/battle/test_editor.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/rules/common/names.h"
#include "ui/battle/choices.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>

namespace wt {
namespace {

constexpr int nameRole = Qt::UserRole;
constexpr int exponentRole = Qt::UserRole + 1;

/// Lists those ticked already, and then the others on offer.
void listAids(QListWidget* list, const std::vector<bw::Aid>& ticked, const std::vector<bw::Aid>& offered,
              int (*diceFor)(int))
{
    list->clear();
    std::vector<bw::Aid> all = ticked;
    for (const bw::Aid& aid : offered) {
        if (indexOfName(all, aid.name) < 0)
            all.push_back(aid);
    }
    for (const bw::Aid& aid : all) {
        auto* item =
            new QListWidgetItem(TestEditor::tr("+%1D  %2").arg(number(diceFor(aid.exponent)), qs(aid.name)), list);
        item->setData(nameRole, qs(aid.name));
        item->setData(exponentRole, aid.exponent);
        item->setCheckState(list->count() <= std::ssize(ticked) ? Qt::Checked : Qt::Unchecked);
    }
}

std::vector<bw::Aid> tickedAids(const QListWidget* list)
{
    std::vector<bw::Aid> aids;
    for (int i = 0; i < list->count(); ++i) {
        if (const QListWidgetItem* item = list->item(i); item->checkState() == Qt::Checked)
            aids.push_back({item->data(nameRole).toString().toStdString(), item->data(exponentRole).toInt()});
    }
    return aids;
}

NumberField* pointsField(int value, int most, const QString& name, const QString& spoken)
{
    auto* field = named(new NumberField(0, most), name, spoken);
    field->setValue(value);
    return field;
}

} // namespace

TestEditor::TestEditor(std::span<const force::Actor> actors, const bw::Test& test, force::NameList suited,
                       force::NameList aids)
    : m_suited(std::move(suited)), m_aids(std::move(aids)), m_leader(compactCombo("testLeader", tr("Leader"), 14)),
      m_ability(compactCombo("testAbility", tr("Ability"), 14)),
      m_rating(named(new RatingField, "testRating", tr("Rating"))),
      m_untrained(named(new QCheckBox(tr("Untrained, from")), "testUntrained", tr("Untrained"))),
      m_root(compactCombo("testRoot", tr("Root stat"), 12)), m_forks(named(new QListWidget, "forks", tr("FoRKs"))),
      m_helpers(named(new QListWidget, "helpers", tr("Helpers"))),
      m_stranger(named(new TextField, "stranger", tr("Another helper"))),
      m_strangerExponent(pointsField(4, bw::mostExponent, "strangerExponent", tr("That helper's exponent"))),
      m_persona(pointsField(test.persona, bw::mostPersona, "persona", tr("Persona"))),
      m_deeds(pointsField(test.deeds, bw::mostDeeds, "deeds", tr("Deeds"))),
      m_other(pointsField(test.bonusDice, 99, "otherDice", tr("Other dice")))
{
    m_ability->setEditable(true);
    m_ability->setInsertPolicy(QComboBox::NoInsert);
    m_rating->setPlaceholderText("?");
    m_stranger->setPlaceholderText(tr("Someone else"));
    m_forks->setFixedHeight(scaled(170));
    m_helpers->setFixedHeight(scaled(170 - 34));
    const auto muted = [](const QString& text) { return new Label(text, Tone::Muted); };
    fill(this, column({row({{m_leader, 1}, {m_ability, 1}, m_rating, m_untrained, m_root}),
                       row({{column({Label::caption(tr("FoRKs")), m_forks}, 4), 1},
                            {column({Label::caption(tr("Help")), m_helpers,
                                     row({{m_stranger, 1}, muted(tr("exponent")), m_strangerExponent}, 6)},
                                    4),
                             1}},
                           12),
                       row({muted(tr("Persona")), m_persona, muted(tr("Deeds, to double the exponent")), m_deeds,
                            muted(tr("Other dice")), m_other, stretch})},
                      10));

    m_leaders.reserve(actors.size());
    for (const force::Actor& actor : actors)
        m_actors.push_back({&m_leaders.emplace_back(*actor.leader), actor.wounds});
    offer(m_leader, leaderNames(m_actors), qs(test.leader));
    showLeader(test);

    connect(m_leader, &QComboBox::textActivated, this, [this] {
        const bw::Test first = testOf(*leader(), m_suited.empty() ? std::string() : m_suited.front());
        showLeader(likeliestTest(std::span(m_actors).subspan(m_leader->currentIndex(), 1), m_suited).value_or(first));
    });
    connect(m_ability, &QComboBox::editTextChanged, this, [this](const QString& skill) {
        if (leader())
            showAbility(testOf(*leader(), skill.trimmed().toStdString()));
    });
    connect(m_untrained, &QCheckBox::clicked, this, &TestEditor::showRating);
    connect(m_root, &QComboBox::activated, this, &TestEditor::showRating);
}

void TestEditor::fixTester()
{
    m_leader->setEnabled(false);
    m_ability->setEnabled(false);
}

const force::Leader* TestEditor::leader() const
{
    return m_leader->currentIndex() >= 0 ? &m_leaders[m_leader->currentIndex()] : nullptr;
}

std::string TestEditor::rolled() const
{
    return (m_untrained->isChecked() ? m_root : m_ability)->currentText().trimmed().toStdString();
}

void TestEditor::showLeader(const bw::Test& test)
{
    const QSignalBlocker quiet(m_ability);
    offer(m_ability, abilityNames(m_actors, m_leader->currentText().toStdString(), m_suited), skillOf(test));
    m_ability->setEditText(skillOf(test));
    showAbility(test);
}

void TestEditor::showAbility(const bw::Test& test)
{
    if (!leader())
        return;
    const std::string skill = skillOf(test).toStdString();
    const QString root = qs(test.untrained ? test.ability : std::string(bw::rootOf(skill)));
    QStringList roots(bw::stats.begin(), bw::stats.end());
    if (!root.isEmpty() && !roots.contains(root))
        roots.prepend(root);
    offer(m_root, roots, root.isEmpty() ? roots.first() : root);
    m_untrained->setChecked(test.untrained);
    m_untrained->setEnabled(!bw::isNeverUntrained(skill));

    const auto exponentOf = [](const force::Leader& whose, const std::string& ability) {
        return whose.abilities.find(ability).value_or(bw::Rating()).exponent;
    };
    std::vector<bw::Aid> forks;
    for (const QString& name : abilityNames(m_actors, leader()->name, m_aids)) {
        const std::string other = name.toStdString();
        const bool isSkill = !bw::isStat(other) && !bw::ignoresWounds(other) && !bw::isNeverUntrained(other);
        if (isSkill && !sameName(other, skill) &&
            (!leader()->abilities.find(other) || exponentOf(*leader(), other) > 0))
            forks.push_back({other, exponentOf(*leader(), other)});
    }
    std::vector<bw::Aid> helpers;
    for (const force::Actor& actor : m_actors) {
        const force::Leader& helper = *actor.leader;
        int best = exponentOf(helper, skill);
        for (const std::string& aid : m_aids)
            best = std::max(best, exponentOf(helper, aid));
        if (&helper != leader())
            helpers.push_back({helper.name, best - actor.wounds.diceLost(best)});
    }
    listAids(m_forks, test.forks, forks, bw::forkDice);
    listAids(m_helpers, test.helpers, helpers, bw::helpDice);
    showRating();
}

void TestEditor::showRating()
{
    m_root->setEnabled(m_untrained->isChecked());
    m_forks->setEnabled(!m_untrained->isChecked());
    m_rating->setValue(leader() ? leader()->abilities.find(rolled()) : std::nullopt);
    m_rating->setEnabled(bw::partsOf(rolled()).size() == 1);
}

bw::Test TestEditor::settle(const Learn& learn) const
{
    if (!leader() || rolled().empty())
        throw Error(tr("The test needs a leader and an ability."));
    if (const std::optional<bw::Rating> rating = m_rating->value();
        rating && rating != leader()->abilities.find(rolled()))
        learn(leader()->name, qs(rolled()), *rating);
    const bool untrained = m_untrained->isChecked();
    bw::Test test{.leader = leader()->name,
                  .ability = rolled(),
                  .untrained = untrained,
                  .skill = untrained ? m_ability->currentText().trimmed().toStdString() : std::string(),
                  .forks = untrained ? std::vector<bw::Aid>() : tickedAids(m_forks),
                  .helpers = tickedAids(m_helpers),
                  .persona = m_persona->value().value_or(0),
                  .deeds = m_deeds->value().value_or(0),
                  .bonusDice = m_other->value().value_or(0)};
    if (!m_stranger->text().isEmpty())
        test.helpers.push_back({m_stranger->text().toStdString(), m_strangerExponent->value().value_or(0)});
    return test;
}

} // namespace wt
