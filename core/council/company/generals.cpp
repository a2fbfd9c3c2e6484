#include "core/council/company/generals.h"

#include "core/council/company/general.h"
#include "core/rules/common/names.h"

namespace wt::company {

Generals::Generals(const Hosts& sides, const Terms& terms, const council::Commanders& commanders)
    : m_setup(sides, terms), m_commanders(commanders)
{
    for (std::size_t i = 0; i < terms.companies.size(); ++i)
        m_present.push_back(&m_bands.emplace_back(Band{sides[terms.companies[i].side], m_setup.testers[i]}));
}

void Generals::play(State& state, Generator& generator, council::Tally& tally)
{
    conceal(state);
    QuickReferee referee(generator);
    playOn([&] { return state.progress; },
           [&] {
               Rules::improvise(m_setup, state, council::tempersOf(m_commanders), m_orders, generator);
               command(m_setup, state, m_commanders, m_orders, generator);
               Rules::step(m_setup, state, m_orders, referee);
               if (referee.harms.empty())
                   return;
               for (const Harm& harm : referee.harms)
                   wound(harm);
               referee.harms.clear();
               Referee unheard;
               Rules::settle(m_setup, state, unheard);
           });
    countAndHeal(tally);
}

void Generals::wound(const Harm& harm)
{
    const int leader = indexOfName(m_setup.sides[harm.side].forces.leaders, harm.leader);
    m_hit.emplace_back(harm.side, leader);
    for (std::size_t i = 0; i < m_present.size(); ++i) {
        const Company& company = m_setup.terms.companies[i];
        if (company.side != harm.side || !containsName(company.characters, harm.leader))
            continue;
        m_present[i] = bandAfter(*m_present[i], company, harm, leader);
        m_setup.testers[i] = m_present[i]->testers;
    }
}

Generals::Band* Generals::bandAfter(Band& band, const Company& company, const Harm& harm, int leader)
{
    for (const auto& [earlier, next] : band.after) {
        if (earlier == harm)
            return next;
    }
    Band& next = m_bands.emplace_back(Band{band.host});
    next.host.forces.leaders[leader].wounds.push_back(harm.severity);
    next.testers = std::make_shared<Testers>(next.host, company.characters);
    band.after.emplace_back(harm, &next);
    return &next;
}

void Generals::countAndHeal(council::Tally& tally)
{
    if (m_hit.empty())
        return;
    for (auto hit = m_hit.begin(); hit != m_hit.end(); ++hit) {
        if (std::find(m_hit.begin(), hit, *hit) == hit)
            tally.sides[hit->first].hurt(hit->second, std::find(hit + 1, m_hit.end(), *hit) != m_hit.end());
    }
    m_hit.clear();
    for (std::size_t i = 0; i < m_present.size(); ++i) {
        m_present[i] = &m_bands[i];
        m_setup.testers[i] = m_bands[i].testers;
    }
}

} // namespace wt::company
