#include "core/systems/battalion/battalion_system.h"

#include "core/base/text.h"
#include "core/campaign/war/soldiers.h"
#include "core/systems/battalion/order_of_battle.h"
#include "core/systems/engine/words.h"

#include <QCoreApplication>

namespace wt::battalion {
namespace {

class BattalionCombat : public RulebookOf<Rules> {
    Q_DECLARE_TR_FUNCTIONS(BattalionCombat)

public:
    QString id() const override { return systemId; }
    QString name() const override { return tr("Battalion Combat"); }
    QString suits() const override { return tr("Battalions that move and fight on a field of hexes. For FS3."); }
    std::span<const Wording> wordings() const override { return battalion::wordings(); }
    Needs needs() const override { return {.ratings = ratingSpecs()}; }
    QString reference(const Settings& settings) const override { return referenceFor(settings); }

    std::span<const StageSpec> stages() const override
    {
        static constexpr StageSpec all[]{
            {"muster", true}, {"planning", true}, {"deploy", true}, {.id = "turn", .isRestful = true}};
        return all;
    }

    void arrange(const Campaign& campaign, const Battle&, const Footing* before, bool begun,
                 Footing& now) const override
    {
        now.terms.edit<Terms>([&](Terms& terms) {
            if (before)
                return followSides(campaign, before->sides, now.sides, begun, terms);
            terms.rules = customsOf(campaign.settings()).rules;
            formMissingSides(campaign, now.sides, terms);
        });
    }

    void complete(Footing& footing) const override
    {
        footing.terms.as<Terms>({.key = "terms"});
        footing.terms.edit<Terms>([&](Terms& terms) { formMissingSides({}, footing.sides, terms); });
    }

    void remember(Draft& draft, const Footing& before, const Footing& now) const override
    {
        rememberRatings(draft, now.sides, before.terms.as<Terms>(), now.terms.as<Terms>());
    }

    void turn(Position& position, Dials& dials) const override
    {
        Terms terms = termsOf(position);
        State state = stateOf(position);
        for (std::size_t i = 0; i < terms.battalions.size(); ++i) {
            Battalion& own = terms.battalions[i];
            Standing& now = state.battalions[i];
            dials.of("battalion/" + std::to_string(i),
                     std::get<std::string>(wordOf(PartOf{own.name, position.sides()[own.side].name})), own.side);
            dials.add("status", now.status);
            dials.add("failures", now.failures, 0, 3);
            dials.add("lost", now.lost, 0, 100);
            dials.add("soldiers", own.soldiers, 0, mostSoldiers);
            dials.add("assault", own.main.assault, 0, mostRating);
            dials.add("skirmish", own.main.skirmish, 0, mostRating);
            dials.add("mobility", own.main.mobility, 0, mostRating);
            dials.add("morale", own.main.morale, 0, mostRating);
            dials.add("range", own.main.range, 0, mostRange);
            dials.add("command", own.officer.command, 0, mostRating);
            dials.add("presence", own.officer.presence, 0, mostRating);
            dials.add("mauled", own.mauled, 0, 9);
            dials.add("is-disciplined", own.disciplined);
            dials.add("is-mercenary", own.mercenary);
            if (now.hex) {
                dials.add("column", now.hex->column, 0, terms.rules.field.columns - 1);
                dials.add("row", now.hex->row, 0, terms.rules.field.rows - 1);
            }
        }
        for (const int side : bothSides) {
            dials.of("side/" + std::to_string(side), position.sides()[side].name, side);
            dials.add("killed", terms.sides[side].killed, 0, 100);
            dials.add("gives-no-quarter", terms.sides[side].noQuarter);
            if (state.stage() > Stage::Planning)
                turnVictories(state, side, dials);
        }
        dials.of("battle", name().toStdString(), nobody);
        dials.add("taken", terms.rules.taken, 0, 100);
        position = {{position.sides(), Boxed::of(terms)}, Boxed::of(state)};
    }

    Verdict verdict(const Position& position) const override
    {
        Verdict verdict{.aim = Aim::DriveOff,
                        .lost = lostIn(termsOf(position), stateOf(position)),
                        .hurt = std::array<double, 2>{},
                        .deadOfHurt = std::array<double, 2>{},
                        .prisoners = 0};
        for (const int side : bothSides) {
            const Sum sum = sumOf(termsOf(position), stateOf(position), side);
            // Of the whole army, some of which the GM may have kept out of the line.
            (*verdict.hurt)[side] =
                share(sum.casualties, std::max<qint64>(sum.soldiers, soldiersOf(position.sides()[side].forces.units)));
            (*verdict.deadOfHurt)[side] = share(sum.killed, sum.casualties);
            *verdict.prisoners += static_cast<int>(std::min<qint64>(sum.taken, mostSoldiers));
            addHurtOfUnits(position, side, verdict.hurtOfUnits);
        }
        return verdict;
    }

    std::array<double, 2> lostIn(const Terms& terms, const State& state) const override
    {
        const std::array sums{sumOf(terms, state, 0), sumOf(terms, state, 1)};
        return {share(sums[0].casualties, sums[0].soldiers), share(sums[1].casualties, sums[1].soldiers)};
    }

    Prospect outlook(const Position&) const override
    {
        return {.assumption = tr("Each battalion closes with the nearest enemy, and a side that is badly outmatched "
                                 "leaves the field. These rules wound no leader.")};
    }

    Boxed termsFor(const Veil& veil, const Footing& footing) const override
    {
        const auto& all = footing.terms.as<Terms>();
        const auto tell = [&](int side, const Officer& officer) {
            return veil.isOpenBook(footing.sides, side, officer.name) ? officer : Officer{{}, 0, 0};
        };
        Terms told{all.rules};
        for (const int side : bothSides) {
            told.sides[side] = veil.own[side] ? all.sides[side] : Side();
            told.sides[side].general = tell(side, all.sides[side].general);
        }
        for (const Battalion& each : all.battalions) {
            told.battalions.push_back(
                veil.own[each.side] ? each
                                    : Battalion{.side = each.side, .name = each.name, .arm = each.arm, .main = {}});
            told.battalions.back().officer = tell(each.side, each.officer);
        }
        return Boxed::of(told);
    }

    Boxed stateFor(const Veil& veil, const Position& position) const override
    {
        const State& all = stateOf(position);
        State told{all.progress, all.victors, {}, all.engagements};
        for (const Standing& each : all.battalions) {
            const bool isTheirs = veil.own[termsOf(position).battalions[told.battalions.size()].side];
            told.battalions.push_back(
                {each.hex, each.status, each.failures, each.lost, isTheirs ? each.ticks : Ticks()});
        }
        return Boxed::of(told);
    }

    QString strengthName() const override { return tr("Still fighting, per cent"); }

    std::array<int, 2> strength(const Position& position) const override
    {
        std::array<int, 2> sums{};
        std::array<int, 2> counts{};
        const std::vector<Standing>& battalions = stateOf(position).battalions;
        for (std::size_t i = 0; i < battalions.size(); ++i) {
            const int side = termsOf(position).battalions[i].side;
            sums[side] += battalions[i].status <= Status::FallingBack ? 100 - battalions[i].lost : 0;
            ++counts[side];
        }
        return {sums[0] / counts[0], sums[1] / counts[1]};
    }

    QString turnName(int turn) const override { return tr("Turn %1").arg(turn); }
    QString turnsName() const override { return tr("Turns"); }

    QString describe(const Position& position) const override
    {
        const State& state = stateOf(position);
        if (state.stage() != Stage::Turn)
            return words(*this, say(std::array{"muster", "planning", "deployment"}[state.progress.stage]));
        const int minutes = state.progress.turn * termsOf(position).rules.minutes;
        return tr("Turn %1 · %2:%3 since the first blow")
            .arg(state.progress.turn + 1)
            .arg(minutes / 60)
            .arg(minutes % 60, 2, 10, QChar(u'0'));
    }

    std::vector<Fact> figures(const Position& position) const override
    {
        std::vector<Fact> all{{tr("Turns"), number(stateOf(position).progress.turn)}};
        for (const int side : bothSides) {
            const Sum sum = sumOf(termsOf(position), stateOf(position), side);
            const QString name = qs(position.sides()[side].name);
            if (sum.soldiers > 0)
                all.push_back({tr("Casualties of %1").arg(name), number(sum.casualties)});
            if (sum.taken > 0)
                all.push_back({tr("Taken from %1").arg(name), number(sum.taken)});
        }
        return all;
    }

    Grid muster(const Position& position) const override
    {
        Grid grid{{tr("Battalion"), tr("Side"), tr("Soldiers"), tr("Status"), tr("Lost"), tr("Killed"), tr("Wounded"),
                   tr("Taken")}};
        const Terms& terms = termsOf(position);
        for (int i = 0; i < std::ssize(terms.battalions); ++i) {
            const Battalion& own = terms.battalions[i];
            const Standing& now = stateOf(position).battalions[i];
            const Toll toll = tollOf(terms, stateOf(position), i);
            const auto count = [&](int soldiers) { return own.soldiers > 0 ? number(soldiers) : "?"; };
            grid << QStringList{qs(own.name),
                                qs(position.sides()[own.side].name),
                                count(own.soldiers),
                                words(*this, now.status),
                                percent(now.lost / 100.0),
                                count(toll.killed),
                                count(toll.wounded),
                                count(toll.taken)};
        }
        return grid;
    }

    QJsonObject results(const Position& position) const override
    {
        QJsonArray battalions;
        const Terms& terms = termsOf(position);
        for (int i = 0; i < std::ssize(terms.battalions); ++i) {
            const Standing& now = stateOf(position).battalions[i];
            const Toll toll = tollOf(terms, stateOf(position), i);
            battalions.append(QJsonObject{{"name", qs(terms.battalions[i].name)},
                                          {"side", terms.battalions[i].side},
                                          {"status", json::write(now.status)},
                                          {"failures", now.failures},
                                          {"lost", now.lost},
                                          {"casualties", toll.casualties},
                                          {"killed", toll.killed},
                                          {"wounded", toll.wounded},
                                          {"taken", toll.taken}});
        }
        return {{"battalions", battalions}};
    }

private:
    struct Sum {
        qint64 soldiers = 0;
        qint64 casualties = 0;
        qint64 killed = 0;
        qint64 taken = 0;
    };

    /// Those of the planning that count in every turn.
    static void turnVictories(State& state, int side, Dials& dials)
    {
        for (const auto& [contest, victory] : {std::pair(Contest::Tactics, Circumstance::TacticsWon),
                                               {Contest::Leadership, Circumstance::LeadershipWon}}) {
            int& victor = state.victors[static_cast<int>(contest)];
            bool hasWon = victor == side;
            dials.add(idOf(victory), hasWon);
            if (hasWon || victor == side)
                victor = hasWon ? side : nobody;
        }
    }

    static double share(qint64 part, qint64 whole)
    {
        return whole > 0 ? std::min(1.0, static_cast<double>(part) / static_cast<double>(whole)) : 0;
    }

    /// A battalion's casualties are its own unit's, as far as that unit made it up. The rest fall on the soldiers who
    /// stood in no battalion of their own.
    static void addHurtOfUnits(const Position& position, int side, std::map<UnitId, int>& hurt)
    {
        const std::vector<force::Unit>& units = position.sides()[side].forces.units;
        if (position.sides()[side].forces.armies.empty())
            return;
        qint64 rest = sumOf(termsOf(position), stateOf(position), side).casualties;
        std::vector<int> spare;
        for (const force::Unit& unit : units) {
            const Sum own = sumOf(termsOf(position), stateOf(position), side, unit.source);
            // One that has marched off counts no soldiers here, and keeps its casualties all the same.
            const qint64 inLine = unit.soldiers == 0 ? own.soldiers : std::min<qint64>(own.soldiers, unit.soldiers);
            const qint64 lost = own.casualties * inLine / std::max<qint64>(1, own.soldiers);
            hurt[{unit.source}] += static_cast<int>(lost);
            rest -= lost;
            spare.push_back(static_cast<int>(std::max<qint64>(0, unit.soldiers - inLine)));
        }
        const std::vector<int> shares = apportion(rest, spare);
        for (std::size_t i = 0; i < units.size(); ++i)
            hurt[{units[i].source}] += shares[i];
    }

    static Sum sumOf(const Terms& terms, const State& state, int side, std::optional<force::Source> unit = {})
    {
        Sum sum;
        for (int i = 0; i < std::ssize(terms.battalions); ++i) {
            const Battalion& each = terms.battalions[i];
            if (each.side != side || (unit && each.unit != unit))
                continue;
            const Toll toll = tollOf(terms, state, i);
            sum = {sum.soldiers + each.soldiers, sum.casualties + toll.casualties, sum.killed + toll.killed,
                   sum.taken + toll.taken};
        }
        return sum;
    }
};

} // namespace

const Rulebook& rulebook()
{
    static const BattalionCombat instance;
    return instance;
}

const System& system()
{
    static const std::unique_ptr<System> instance = systemFor(rulebook());
    return *instance;
}

} // namespace wt::battalion
