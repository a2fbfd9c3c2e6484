#include "core/systems/pitched/pitched_json.h"

namespace wt::json {

namespace p = pitched;

const Names& names(Tag<p::Action>)
{
    static const Names all{"attack", "flank",  "retreat", "defend",  "counterattack",
                           "feint",  "coerce", "ritual",  "hesitate"};
    return all;
}

const Names& names(Tag<p::FortWear>)
{
    static const Names all{"one", "each"};
    return all;
}

const Names& names(Tag<p::Intent>)
{
    static const Names all{"drive-off", "capture", "kill"};
    return all;
}

const Names& names(Tag<p::Occasion>)
{
    static const Names all{"set-piece", "siege", "skirmish", "chance-meeting"};
    return all;
}

const Names& names(Tag<p::Phase>)
{
    static const Names all{"morning", "afternoon", "evening", "night"};
    return all;
}

const Names& names(Tag<p::Scale>)
{
    static const Names all{"day", "hours", "days"};
    return all;
}

const Fields& schema(Tag<p::HouseRules>)
{
    static const Fields all{
        field<&p::HouseRules::mortalWounds>("mortal_wounds").always(),
        field<&p::HouseRules::fortWear>("fort_wear").always(),
        field<&p::HouseRules::freeEscape>("free_escape").always(),
    };
    return all;
}

const Fields& schema(Tag<p::Clock>)
{
    static const Fields all{
        field<&p::Clock::scale>("scale").always(),
        field<&p::Clock::firstPhase>("first_phase").always(),
        field<&p::Clock::volleyDays>("volley_days").within(1, 3650),
    };
    return all;
}

const Fields& schema(Tag<p::Tables>)
{
    static const Fields all{
        field<&p::Tables::sizes>("sizes"),
        field<&p::Tables::abilities>("abilities"),
        field<&p::Tables::aids>("aids"),
        field<&p::Tables::flankTrainings>("flank_trainings"),
    };
    return all;
}

const Fields& schema(Tag<p::Trial>)
{
    static const Fields all =
        testFields<&p::Trial::test>() +
        Fields{
            field<&p::Trial::ob>("ob").within(0, 99),
            field<&p::Trial::amount>("size").within(0, mostSize),
            field<&p::Trial::what>("what"),
            field<&p::Trial::thrown, &bw::Throw::successes>("successes").within(0, bw::mostSuccesses),
            field<&p::Trial::thrown, &bw::Throw::details>("dice"),
        };
    return all;
}

const Fields& schema(Tag<p::Muster>)
{
    static const Fields all{
        field<&p::Muster::strategy, &p::Trial::thrown, &bw::Throw::successes>("strategy").within(0, bw::mostSuccesses),
        field<&p::Muster::strategy, &p::Trial::thrown, &bw::Throw::details>("strategy_dice"),
        field<&p::Muster::strategy, &p::Trial::test>("strategy_test"),
        field<&p::Muster::provisions>("provisions"),
        field<&p::Muster::works>("works"),
        field<&p::Muster::extras>("extras"),
        field<&p::Muster::adjustment>("adjustment").within(-p::mostPoints, p::mostPoints),
        field<&p::Muster::reason>("reason"),
    };
    return all;
}

const Fields& schema(Tag<p::Side>)
{
    static const Fields all{
        field<&p::Side::name>("name").required(),
        field<&p::Side::intent>("intent").always(),
        field<&p::Side::stakes>("stakes"),
        field<&p::Side::forces, &p::Forces::units>("units").required(),
        field<&p::Side::forces, &p::Forces::leaders>("leaders"),
        field<&p::Side::forces, &p::Forces::commander>("commander"),
        field<&p::Side::forces, &p::Forces::armies>("armies").within(1, mostId),
        field<&p::Side::fort>("fort").within(0, mostFortStrength),
        field<&p::Side::fortIsObjective>("fort_is_objective"),
        field<&p::Side::muster>("muster"),
    };
    return all;
}

const Fields& schema(Tag<p::Setup>)
{
    static const Fields all{
        field<&p::Setup::rules>("rules").always(),   field<&p::Setup::clock>("time").always(),
        field<&p::Setup::occasion>("occasion"),      field<&p::Setup::tables>("tables").always(),
        field<&p::Setup::sides>("sides").required(), field<&p::Setup::standIns>("stand_ins"),
    };
    return all;
}

void Codec<p::NamesByAction>::read(const QJsonValue& value, p::NamesByAction& out, const At& at)
{
    const Names& all = names(Tag<p::Action>{});
    const Names cards(all.begin(), all.begin() + p::cards.size());
    const QJsonObject lists = readObject(value, at);
    for (auto list = lists.begin(); list != lists.end(); ++list) {
        const int action = readName(list.key(), cards, at);
        out[action] = json::read<p::NameList>(list.value(), {&at, cards[action]});
    }
}

QJsonValue Codec<p::NamesByAction>::write(const p::NamesByAction& lists)
{
    QJsonObject object;
    for (const p::Action action : p::cards)
        object.insert(json::write(action).toString(), json::write(lists[indexOf(action)]));
    return object;
}

} // namespace wt::json
