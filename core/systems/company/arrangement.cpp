#include "core/systems/company/arrangement.h"

#include "core/base/text.h"
#include "core/rules/common/names.h"
#include "core/systems/engine/hosts.h"

#include <QCoreApplication>

namespace wt::company {
namespace {

struct CompanyNames {
    Q_DECLARE_TR_FUNCTIONS(CompanyNames)
};

template <class Items>
std::string freshName(const QString& name, const Items& items)
{
    return unusedName(name, [&](const QString& each) { return indexOfName(items, each.toStdString()) >= 0; })
        .toStdString();
}

Flags<Bonus> numbersOf(const Hosts& sides, int side)
{
    const std::int64_t own = soldiersOf(sides[side].forces.units);
    const std::int64_t enemy = soldiersOf(sides[enemyOf(side)].forces.units);
    Flags<Bonus> bonuses;
    if (own > enemy && 4 * own >= 5 * enemy)
        bonuses.set(own >= 3 * enemy ? Bonus::OutnumberVastly : Bonus::Outnumber);
    return bonuses;
}

force::NameList unassigned(const Host& host, int side, const Terms& terms)
{
    force::NameList names;
    for (const force::Actor& actor : host.actors()) {
        const auto hasThem = [&](const Company& each) {
            return each.side == side && containsName(each.characters, actor.leader->name);
        };
        if (std::ranges::none_of(terms.companies, hasThem))
            names.push_back(actor.leader->name);
    }
    return names;
}

} // namespace

void addMissingCompanies(const Hosts& sides, Terms& terms)
{
    for (const int side : bothSides) {
        if (std::ranges::count(terms.companies, side, &Company::side) == 0)
            terms.companies.push_back({.side = side,
                                       .name = sides[side].name,
                                       .characters = unassigned(sides[side], side, terms),
                                       .bonuses = numbersOf(sides, side),
                                       .fortification = coverOf(sides[side].walls)});
    }
}

Terms firstTerms(const Hosts& sides, const QString& place)
{
    Terms terms{{{CompanyNames::tr("The hedgerow").toStdString(), 1},
                 {CompanyNames::tr("The rise").toStdString(), 2},
                 {CompanyNames::tr("The copse").toStdString(), 1}}};
    addMissingCompanies(sides, terms);
    for (const int side : bothSides) {
        if (sides[side].walls == 0)
            continue;
        terms.companies[side].position = static_cast<int>(terms.positions.size());
        terms.positions.push_back({freshName(place, terms.positions), coverOf(sides[side].walls)});
    }
    return terms;
}

void followSides(const Hosts& before, const Hosts& now, bool begun, Terms& terms)
{
    for (Company& company : terms.companies) {
        const int side = company.side;
        for (std::string& character : company.characters)
            character = renamed(before[side], now[side], character);
        if (begun)
            continue;
        constexpr std::uint32_t numbers =
            1U << static_cast<int>(Bonus::Outnumber) | 1U << static_cast<int>(Bonus::OutnumberVastly);
        if ((company.bonuses.bits & numbers) == numbersOf(before, side).bits)
            company.bonuses.bits = (company.bonuses.bits & ~numbers) | numbersOf(now, side).bits;
        if (company.fortification == coverOf(before[side].walls))
            company.fortification = coverOf(now[side].walls);
    }
    for (const int side : bothSides) {
        const force::NameList newcomers = unassigned(now[side], side, terms);
        const bool isArmy = begun && now[side].forces.armies.size() > before[side].forces.armies.size();
        if (isArmy && !newcomers.empty() && std::ssize(terms.companies) < mostCompanies) {
            addCompany(now, side, terms);
            terms.companies.back().characters = newcomers;
        } else {
            force::NameList& first = std::ranges::find(terms.companies, side, &Company::side)->characters;
            first.insert(first.end(), newcomers.begin(), newcomers.end());
        }
    }
}

void addCompany(const Hosts& sides, int side, Terms& terms)
{
    terms.companies.push_back({.side = side, .name = freshName(qs(sides[side].name), terms.companies)});
}

void removeCompany(int company, Terms& terms)
{
    const Company gone = terms.companies.at(company);
    terms.companies.erase(terms.companies.begin() + company);
    if (const auto heir = std::ranges::find(terms.companies, gone.side, &Company::side); heir != terms.companies.end())
        heir->characters.insert(heir->characters.end(), gone.characters.begin(), gone.characters.end());
}

void assign(const std::string& character, int company, bool leads, Terms& terms)
{
    Company& to = terms.companies.at(company);
    for (Company& each : terms.companies) {
        if (each.side == to.side)
            std::erase(each.characters, character);
    }
    to.characters.insert(leads ? to.characters.begin() : to.characters.end(), character);
}

void addPosition(Terms& terms)
{
    terms.positions.push_back({freshName(CompanyNames::tr("Position"), terms.positions), 1});
}

void removePosition(int position, Terms& terms)
{
    terms.positions.erase(terms.positions.begin() + position);
    for (Company& company : terms.companies)
        company.position =
            company.position == position ? nobody : company.position - (company.position > position ? 1 : 0);
}

void place(int company, int position, Terms& terms)
{
    const int left = terms.companies.at(company).position;
    for (Company& other : terms.companies)
        other.position = other.position == position && position != nobody ? left : other.position;
    terms.companies[company].position = position;
}

} // namespace wt::company
