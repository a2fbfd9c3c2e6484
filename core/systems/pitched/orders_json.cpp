#include "core/systems/pitched/pitched_json.h"

namespace wt::json {

namespace p = pitched;

namespace {

const Fields& detachmentFields()
{
    static const Fields all{field<&p::Detachment::name>("name").required(),
                            field<&p::Detachment::soldiers>("soldiers").within(1, mostSoldiers)};
    return all;
}

} // namespace

const Names& names(Tag<p::Cause>)
{
    static const Names all{"disposition", "concession", "escape", "champions", "truce",
                           "slip-away",   "refusal",    "peace",  "declared"};
    return all;
}

const Names& names(Tag<p::Purpose>)
{
    static const Names all{"shrug-off", "grit-teeth", "heal-light", "prayer"};
    return all;
}

const Names& names(Tag<p::RulingKind>)
{
    static const Names all{"override", "scene", "note", "parley", "spell", "mishap", "reinforcements", "campaign"};
    return all;
}

const Names& names(Tag<p::Target>)
{
    static const Names all{"disposition", "start",  "walls",  "abandoned", "carried-dice", "carried-ob",
                           "hesitates",   "rested", "wounds", "presence",  "commander"};
    return all;
}

const Fields& schema(Tag<p::Throws>)
{
    static const Fields all{
        field<&p::Throws::test, &bw::Throw::successes>("test").within(0, bw::mostSuccesses),
        field<&p::Throws::test, &bw::Throw::details>("test_dice"),
        field<&p::Throws::test, &bw::Throw::ones>("fort_ones").within(0, mostFortStrength),
        field<&p::Throws::attack, &bw::Throw::successes>("attack").within(0, bw::mostSuccesses),
        field<&p::Throws::attack, &bw::Throw::details>("attack_dice"),
        field<&p::Throws::defence, &bw::Throw::successes>("defence").within(0, bw::mostSuccesses),
        field<&p::Throws::defence, &bw::Throw::details>("defence_dice"),
        field<&p::Throws::steel, &bw::Throw::successes>("steel").within(0, bw::mostSuccesses),
        field<&p::Throws::steel, &bw::Throw::details>("steel_dice"),
    };
    return all;
}

const Fields& schema(Tag<p::Order>)
{
    static const Fields all = testFields<&p::Order::test>() +
                              Fields{
                                  field<&p::Order::action>("action"),
                                  field<&p::Order::troops>("units"),
                                  field<&p::Order::defenceDice>("defence_dice").within(-p::mostPoints, p::mostPoints),
                                  field<&p::Order::fortDice>("fort_dice").within(0, p::mostPoints),
                                  field<&p::Order::ob>("ob").within(0, 99),
                                  field<&p::Order::spell>("spell"),
                                  field<&p::Order::sightRelief>("sight_relief").within(0, 4),
                                  field<&p::Order::rulingDice>("ruling_dice").within(-99, 99),
                                  field<&p::Order::rulingOb>("ruling_ob").within(-99, 99),
                                  field<&p::Order::reason>("reason"),
                                  field<&p::Order::steel>("steel_test"),
                                  field<&p::Order::rolled>("rolled"),
                              };
    return all;
}

const Fields& schema(Tag<p::Attempt>)
{
    static const Fields all{
        field<&p::Attempt::purpose>("purpose").required(),
        field<&p::Attempt::side>("side").within(0, 1).required(),
        field<&p::Attempt::trial>("test"),
        field<&p::Attempt::artha>("artha"),
        field<&p::Attempt::failureHesitates>("failure_hesitates"),
    };
    return all;
}

const Fields& schema(Tag<p::Setting>)
{
    static const Fields all{
        field<&p::Setting::target>("set").required(),
        field<&p::Setting::side>("side").within(0, 1).required(),
        field<&p::Setting::value>("to").within(0, p::mostPoints).always(),
        field<&p::Setting::leader>("leader"),
        field<&p::Setting::severity>("severity"),
    };
    return all;
}

const Fields& schema(Tag<p::Ruling>)
{
    static const Fields all{
        field<&p::Ruling::kind>("kind").required(), field<&p::Ruling::text>("text"),
        field<&p::Ruling::settings>("settings"),    field<&p::Ruling::forces>("forces"),
        field<&p::Ruling::intents>("intents"),
    };
    return all;
}

const Fields& schema(Tag<p::Ending>)
{
    static const Fields all{
        field<&p::Ending::cause>("cause").required(),
        field<&p::Ending::side>("side").within(0, 1),
        field<&p::Ending::text>("text"),
    };
    return all;
}

const Fields& schema(Tag<p::Card>)
{
    static const Fields all{
        field<&p::Card::action>("action"),
        field<&p::Card::leader>("leader"),
    };
    return all;
}

const Fields& schema(Tag<p::Script>)
{
    static const Fields all{
        field<&p::Script::cards>("cards"),
        field<&p::Script::locked>("locked"),
    };
    return all;
}

const Fields& schema(Tag<p::Table>)
{
    static const Fields all{
        field<&p::Table::scripts>("scripts"),
        field<&p::Table::habits>("habits"),
        field<&p::Table::revealed>("revealed"),
        field<&p::Table::seed>("seed").within(0, mostId),
        field<&p::Table::retakes>("retakes").within(0, 1'000'000'000),
    };
    return all;
}

void Codec<p::Detachment>::read(const QJsonValue& value, p::Detachment& out, const At& at)
{
    if (value.isObject())
        readFields(value, &out, detachmentFields(), at);
    else
        out = {json::read<std::string>(value, at)};
}

QJsonValue Codec<p::Detachment>::write(const p::Detachment& detachment)
{
    return detachment.soldiers ? writeFields(&detachment, detachmentFields()) : json::write(detachment.name);
}

void Codec<p::Troops>::read(const QJsonValue& value, p::Troops& out, const At& at)
{
    if (sameKeyword(value.toString(), "all"))
        out = {.all = true};
    else
        out = {.parts = json::read<std::vector<p::Detachment>>(value.isArray() ? value : QJsonArray{value}, at)};
}

QJsonValue Codec<p::Troops>::write(const p::Troops& troops)
{
    return troops.all ? QJsonValue("all") : json::write(troops.parts);
}

} // namespace wt::json
