#include "core/systems/pitched/pitched_json.h"

namespace wt::json {

namespace p = pitched;

const Names& names(Tag<p::Happening>)
{
    static const Names all{"rolled",
                           "hesitated",
                           "unrolled",
                           "struck",
                           "missed",
                           "held",
                           "carries-dice",
                           "carries-ob",
                           "worn",
                           "repaired",
                           "repair-failed",
                           "nothing-to-repair",
                           "abandoned",
                           "escaped",
                           "fell-back",
                           "retreat-failed",
                           "coerced",
                           "coerce-failed",
                           "steel-held",
                           "steel-broke",
                           "will-hesitate",
                           "ritual-passed",
                           "ritual-failed",
                           "ritual-lost",
                           "spell-passed",
                           "spell-failed",
                           "wounded",
                           "nightfall",
                           "superficial-healed",
                           "provisioned",
                           "works-built",
                           "extra-passed",
                           "taxed",
                           "mustered",
                           "mustered-unseen",
                           "attempt-passed",
                           "attempt-failed",
                           "set",
                           "took-command",
                           "reinforced",
                           "ended"};
    return all;
}

const Names& names(Tag<p::Lack>)
{
    static const Names all{"nothing", "ability", "hesitation"};
    return all;
}

const Names& names(Tag<p::Presence>)
{
    static const Names all{"present", "away", "dead"};
    return all;
}

const Names& names(Tag<p::Roll>)
{
    static const Names all{"test", "attack", "defence", "steel", "strategy", "provisions", "works", "extra", "attempt"};
    return all;
}

const Fields& schema(Tag<p::Terms>)
{
    static const Fields all{
        field<&p::Terms::own>("own"),
        field<&p::Terms::carried>("carried").within(-9999, 9999),
        field<&p::Terms::ruling>("ruling").within(-9999, 9999),
        field<&p::Terms::otherPool>("other_pool").within(-9999, 9999),
        field<&p::Terms::troops>("troops").within(-9999, 9999),
        field<&p::Terms::flank>("flank").within(-9999, 9999),
        field<&p::Terms::monsters>("monsters").within(-9999, 9999),
        field<&p::Terms::fort>("fort").within(-9999, 9999),
        field<&p::Terms::shaken>("shaken").within(-9999, 9999),
    };
    return all;
}

const Fields& schema(Tag<p::Penalty>)
{
    static const Fields all{
        field<&p::Penalty::exhaustion>("exhaustion").within(-9999, 9999),
        field<&p::Penalty::sight>("sight").within(-9999, 9999),
        field<&p::Penalty::wounds>("wounds").within(-9999, 9999),
        field<&p::Penalty::carried>("carried").within(-9999, 9999),
        field<&p::Penalty::ruling>("ruling").within(-9999, 9999),
    };
    return all;
}

const Fields& schema(Tag<p::Request>)
{
    static const Fields all{
        field<&p::Request::side>("side").within(0, 1),
        field<&p::Request::roll>("roll"),
        field<&p::Request::index>("index").within(0, mostItems),
        field<&p::Request::leader>("leader").within(-1, p::mostLeaders),
        field<&p::Request::terms>("terms"),
        field<&p::Request::penalty>("penalty"),
        field<&p::Request::untrained>("untrained"),
        field<&p::Request::baseOb>("base_ob").within(0, 9999),
        field<&p::Request::lack>("lack"),
    };
    return all;
}

const Fields& schema(Tag<p::RollReport>)
{
    static const Fields all{
        field<&p::RollReport::request>("request"),
        field<&p::RollReport::successes>("successes").within(0, bw::mostSuccesses),
        field<&p::RollReport::earned>("earned"),
    };
    return all;
}

const Fields& schema(Tag<p::Event>)
{
    static const Fields all{
        field<&p::Event::what>("what").required(),
        field<&p::Event::side>("side").within(0, 1),
        field<&p::Event::amount>("amount").within(0, mostItems),
        field<&p::Event::now>("now").within(0, mostItems),
        field<&p::Event::leader>("leader").within(-1, p::mostLeaders),
    };
    return all;
}

const Fields& schema(Tag<p::Report>)
{
    static const Fields all{
        field<&p::Report::events>("events"),
        field<&p::Report::rolls>("rolls"),
    };
    return all;
}

const Fields& schema(Tag<p::Fatigue>)
{
    static const Fields all{
        field<&p::Fatigue::once>("once").within(0, mostSoldiers),
        field<&p::Fatigue::twice>("twice").within(0, mostSoldiers),
    };
    return all;
}

const Fields& schema(Tag<p::LeaderState>)
{
    static const Fields all{
        field<&p::LeaderState::wounds>("wounds"),
        field<&p::LeaderState::presence>("presence"),
        field<&p::LeaderState::healthTests>("health_tests").within(0, mostItems),
    };
    return all;
}

const Fields& schema(Tag<p::SideState>)
{
    static const Fields all{
        field<&p::SideState::start>("start").within(0, p::mostPoints),
        field<&p::SideState::disposition>("disposition").within(0, p::mostPoints),
        field<&p::SideState::startWalls>("start_walls").within(0, mostFortStrength),
        field<&p::SideState::walls>("walls").within(0, mostFortStrength),
        field<&p::SideState::abandoned>("abandoned"),
        field<&p::SideState::fieldWorks>("field_works"),
        field<&p::SideState::carriedDice>("carried_dice").within(0, p::mostPoints),
        field<&p::SideState::carriedOb>("carried_ob").within(0, p::mostPoints),
        field<&p::SideState::hesitates>("hesitates"),
        field<&p::SideState::commander>("commander").within(0, p::mostLeaders),
        field<&p::SideState::units>("units"),
        field<&p::SideState::leaders>("leaders"),
    };
    return all;
}

const Fields& schema(Tag<p::Outcome>)
{
    static const Fields all{
        field<&p::Outcome::cause>("cause").required(),
        field<&p::Outcome::winner>("winner").within(0, 1),
        field<&p::Outcome::hasSpoils>("has_spoils"),
    };
    return all;
}

const Fields& schema(Tag<p::State>)
{
    static const Fields all{
        field<&p::State::mustered>("mustered"),
        field<&p::State::volley>("volley").within(0, p::mostVolleys),
        field<&p::State::sides>("sides"),
        field<&p::State::outcome>("outcome"),
    };
    return all;
}

const Fields& schema(Tag<p::Step>)
{
    static const Fields all = interludeFields<p::Step>() + Fields{ordersField<p::Step, p::Volley>("volley")} +
                              Fields{
                                  field<&p::Step::report>("report"),
                                  field<&p::Step::state>("state").required(),
                                  field<&p::Step::effects>("effects"),
                              };
    return all;
}

} // namespace wt::json
