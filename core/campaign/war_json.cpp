#include "core/campaign/campaign_json.h"

#include <QCoreApplication>

namespace wt::json {

const Names& names(Tag<DecisionKind>)
{
    static const Names all{"meeting", "hostile-place", "relief",       "arrival",    "yield",
                           "test",    "stores-out",    "supplies-out", "appointment"};
    return all;
}

const Names& names(Tag<Fate>)
{
    static const Names all{"held", "freed", "exchanged", "ransomed", "escaped", "executed"};
    return all;
}

const Names& names(Tag<Knowledge>)
{
    static const Names all{"hidden", "last-seen", "known"};
    return all;
}

const Names& names(Tag<Relation>)
{
    static const Names all{"allied", "neutral", "at-war"};
    return all;
}

const Names& names(Tag<RouteKind>)
{
    static const Names all{"road", "trail", "sea"};
    return all;
}

const Names& names(Tag<Trial>)
{
    static const Names all{"forage", "bombard", "repair", "lines", "steel", "health"};
    return all;
}

const Fields& schema(Tag<Appointment>)
{
    static const Fields all{
        field<&Appointment::id>("id").required(),
        field<&Appointment::day>("day").within(-mostDay, mostDay).always(),
        field<&Appointment::text>("text"),
        field<&Appointment::subjects>("subjects").within(1, mostId),
        field<&Appointment::playersKnow>("players_know"),
    };
    return all;
}

const Fields& schema(Tag<Convalescents>)
{
    static const Fields all{
        field<&Convalescents::soldiers>("soldiers").within(0, mostSoldiers),
        field<&Convalescents::days>("days").within(0, mostDay),
    };
    return all;
}

const Fields& schema(Tag<Counter>)
{
    static const Fields all{
        field<&Counter::id>("id").required(),     field<&Counter::name>("name").required(),
        field<&Counter::value>("value").always(), field<&Counter::hidden>("hidden"),
        field<&Counter::notes>("notes"),
    };
    return all;
}

const Fields& schema(Tag<Decision>)
{
    static const Fields all{
        field<&Decision::id>("id").required(),
        field<&Decision::kind>("kind").required(),
        field<&Decision::day>("day").within(-mostDay, mostDay),
        field<&Decision::army>("army"),
        field<&Decision::place>("place"),
        field<&Decision::battle>("battle"),
        field<&Decision::leader>("leader"),
        field<&Decision::trial>("trial"),
        field<&Decision::text>("text"),
        field<&Decision::ob>("ob").within(0, 100),
        field<&Decision::severity>("severity"),
    };
    return all;
}

const Fields& schema(Tag<Ground>)
{
    static const Fields all{
        field<&Ground::picture>("picture"),
        field<&Ground::size>("size"),
        field<&Ground::dayLength>("day_length").within(0, 1'000'000'000),
    };
    return all;
}

const Fields& schema(Tag<Leg>)
{
    static const Fields all{
        field<&Leg::route>("route").required(),
        field<&Leg::from>("from").required(),
        field<&Leg::to>("to").required(),
        field<&Leg::along>("along").within(0, 1),
        field<&Leg::days>("days").within(1, mostDay),
    };
    return all;
}

const Fields& schema(Tag<Losses>)
{
    static const Fields all{
        field<&Losses::dead>("dead").within(0, mostId),
        field<&Losses::scattered>("scattered").within(0, mostId),
    };
    return all;
}

const Fields& schema(Tag<Month>)
{
    static const Fields all{
        field<&Month::name>("name").required(),
        field<&Month::days>("days").within(1, Calendar::mostDaysInMonth),
        field<&Month::winter>("winter"),
    };
    return all;
}

const Fields& schema(Tag<Origin>)
{
    static const Fields all{
        field<&Origin::id>("id").required(),
        field<&Origin::source>("source").required(),
        field<&Origin::things>("things"),
    };
    return all;
}

const Fields& schema(Tag<Payment>)
{
    static const Fields all{
        field<&Payment::id>("id").required(),
        field<&Payment::faction>("faction").required(),
        field<&Payment::day>("day").within(-mostDay, mostDay),
        field<&Payment::dice>("dice").within(-mostFunds, mostFunds).always(),
        field<&Payment::reason>("reason"),
        field<&Payment::battle>("battle"),
    };
    return all;
}

const Fields& schema(Tag<Point>)
{
    static const Fields all{
        field<&Point::x>("x").always(),
        field<&Point::y>("y").always(),
    };
    return all;
}

const Fields& schema(Tag<Prisoners>)
{
    static const Fields all{
        field<&Prisoners::id>("id").required(),
        field<&Prisoners::name>("name").required(),
        field<&Prisoners::leader>("leader"),
        field<&Prisoners::units>("units"),
        field<&Prisoners::army>("army"),
        field<&Prisoners::faction>("faction"),
        field<&Prisoners::captor>("captor"),
        field<&Prisoners::place>("place"),
        field<&Prisoners::ransom>("ransom").within(0, mostFunds),
        field<&Prisoners::since>("since").within(-mostDay, mostDay),
        field<&Prisoners::battle>("battle"),
        field<&Prisoners::fate>("fate").always(),
        field<&Prisoners::until>("until").within(-mostDay, mostDay),
        field<&Prisoners::notes>("notes"),
    };
    return all;
}

const Fields& schema(Tag<Route>)
{
    static const Fields all{
        field<&Route::id>("id").required(),
        field<&Route::from>("from").required(),
        field<&Route::to>("to").required(),
        field<&Route::kind>("kind").always(),
        field<&Route::days>("days").within(1, mostRouteDays),
        field<&Route::notes>("notes"),
    };
    return all;
}

const Fields& schema(Tag<Siege>)
{
    static const Fields all{
        field<&Siege::id>("id").required(),
        field<&Siege::place>("place").required(),
        field<&Siege::began>("began").within(-mostDay, mostDay),
        field<&Siege::besiegers>("besiegers"),
        field<&Siege::bombarding>("bombarding"),
        field<&Siege::repairing>("repairing"),
        field<&Siege::lines>("lines").within(0, mostFortStrength),
        field<&Siege::building>("building").within(0, mostFortStrength),
        field<&Siege::starvedDays>("starved_days").within(0, mostDay),
    };
    return all;
}

const Fields& schema(Tag<Sighting>)
{
    static const Fields all{
        field<&Sighting::day>("day").within(-mostDay, mostDay),
        field<&Sighting::place>("place"),
        field<&Sighting::size>("size").within(0, mostSize),
    };
    return all;
}

const Fields& schema(Tag<Stance>)
{
    static const Fields all{
        field<&Stance::toward>("toward").required(),
        field<&Stance::relation>("relation").required(),
    };
    return all;
}

const Fields& schema(Tag<Stint>)
{
    static const Fields all{
        field<&Stint::army>("army").required(),
        field<&Stint::side>("side").within(0, 1),
        field<&Stint::lostBefore>("lost_before").within(0, 1),
        field<&Stint::lostAfter>("lost_after").within(0, 1),
    };
    return all;
}

static const Fields& calendarFields()
{
    static const Fields all{
        field<&Calendar::months>("months"),
        field<&Calendar::era>("era"),
        field<&Calendar::firstYear>("first_year"),
        field<&Calendar::firstDay>("first_day").within(0, mostDay),
    };
    return all;
}

void Codec<Calendar>::read(const QJsonValue& value, Calendar& out, const At& at)
{
    readFields(value, &out, calendarFields(), at);
    if (out.months.empty() || std::ssize(out.months) > Calendar::mostMonths)
        at.fail(QCoreApplication::translate("Dates", "a calendar needs from 1 to %1 months").arg(Calendar::mostMonths));
}

QJsonValue Codec<Calendar>::write(const Calendar& calendar)
{
    return writeFields(&calendar, calendarFields());
}

} // namespace wt::json
