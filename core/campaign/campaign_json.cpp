#include "core/campaign/campaign_json.h"

namespace wt::json {

const Names& names(Tag<Temperament>)
{
    static const Names all{"balanced", "rash", "cautious", "cunning"};
    return all;
}

const Names& names(Tag<OddsShown>)
{
    static const Names all{"gm", "everyone", "nobody"};
    return all;
}

const Names& names(Tag<LeaderStatus>)
{
    static const Names all{"active", "captive", "dead"};
    return all;
}

const Names& names(Tag<Stage>)
{
    static const Names all{"muster", "fighting", "decided", "closed"};
    return all;
}

const Fields& schema(Tag<Army>)
{
    static const Fields all{
        field<&Army::id>("id").required(),
        field<&Army::name>("name").required(),
        field<&Army::faction>("faction"),
        field<&Army::commander>("commander"),
        field<&Army::units>("units").always(),
        field<&Army::place>("place"),
        field<&Army::notes>("notes"),
        field<&Army::inside>("inside"),
        field<&Army::leg>("leg"),
        field<&Army::way>("way"),
        field<&Army::forced>("forced"),
        field<&Army::lastForced>("last_forced").within(-mostDay, mostDay),
        field<&Army::cameFrom>("came_from"),
        field<&Army::supplies>("supplies").within(0, mostRations),
        field<&Army::daysAfield>("days_afield").within(0, mostDay),
        field<&Army::hungryDays>("hungry_days").within(0, mostDay),
        field<&Army::knowledge>("knowledge"),
        field<&Army::inContact>("in_contact"),
        field<&Army::lastSeen>("last_seen"),
        field<&Army::sizeSeen>("size_seen").within(0, mostSize),
        field<&Army::merged>("merged"),
        field<&Army::ratings>("ratings"),
    };
    return all;
}

const Fields& schema(Tag<Battle>)
{
    static const Fields all{
        field<&Battle::id>("id").required(),
        field<&Battle::name>("name").required(),
        field<&Battle::system>("system").required(),
        field<&Battle::day>("day"),
        field<&Battle::place>("place"),
        field<&Battle::wallsHeldBy>("walls_held_by").within(0, 1),
        field<&Battle::sides>("sides").required(),
        field<&Battle::stage>("stage").always(),
        field<&Battle::winner>("winner").within(0, 1),
        field<&Battle::days>("days").within(0, 100'000'000),
        field<&Battle::compromise>("compromise"),
        field<&Battle::linesHeldBy>("lines_held_by").within(0, 1),
        field<&Battle::volleyDays>("volley_days").within(0, 365),
        field<&Battle::daysCounted>("days_counted").within(0, mostDay),
        field<&Battle::daysRested>("days_rested").within(0, mostDay),
        field<&Battle::midExchange>("mid_exchange"),
        field<&Battle::hasNights>("has_nights"),
        field<&Battle::stints>("stints"),
        field<&Battle::playersKnow>("players_know"),
        field<&Battle::aftermath>("aftermath"),
        field<&Battle::present>("present").within(1, mostId),
    };
    return all;
}

const Fields& schema(Tag<BattleSide>)
{
    static const Fields all{
        field<&BattleSide::name>("name"),
        field<&BattleSide::colour>("colour"),
        field<&BattleSide::armies>("armies"),
    };
    return all;
}

const Fields& schema(Tag<Entry>)
{
    static const Fields all{
        field<&Entry::id>("id").required(),
        field<&Entry::day>("day").always(),
        field<&Entry::phrase>("phrase").required(),
        field<&Entry::subjects>("subjects").within(1, mostId),
        field<&Entry::story>("story"),
        field<&Entry::playersKnow>("players_know"),
    };
    return all;
}

const Fields& schema(Tag<Faction>)
{
    static const Fields all{
        field<&Faction::id>("id").required(),
        field<&Faction::name>("name").required(),
        field<&Faction::colour>("colour"),
        field<&Faction::emblem>("emblem"),
        field<&Faction::runByPlayers>("run_by_players"),
        field<&Faction::notes>("notes"),
        field<&Faction::stances>("stances"),
        field<&Faction::losses>("losses"),
    };
    return all;
}

const Fields& schema(Tag<Leader>)
{
    static const Fields all{
        field<&Leader::id>("id").required(),
        field<&Leader::name>("name").required(),
        field<&Leader::portrait>("portrait"),
        field<&Leader::faction>("faction"),
        field<&Leader::army>("army"),
        field<&Leader::place>("place"),
        field<&Leader::player>("player"),
        field<&Leader::abilities>("abilities"),
        field<&Leader::hesitation>("hesitation").within(0, 30),
        field<&Leader::wounds>("wounds"),
        field<&Leader::status>("status"),
        field<&Leader::hidden>("hidden"),
        field<&Leader::notes>("notes"),
        field<&Leader::ratings>("ratings"),
        field<&Leader::temperament>("temperament"),
    };
    return all;
}

const Fields& schema(Tag<Notes>)
{
    static const Fields all{
        field<&Notes::players>("players"),
        field<&Notes::gm>("gm"),
    };
    return all;
}

const Fields& schema(Tag<Phrase>)
{
    static const Fields all{
        field<&Phrase::kind>("kind").required(),
        field<&Phrase::args>("args"),
        field<&Phrase::count>("count"),
    };
    return all;
}

const Fields& schema(Tag<Place>)
{
    static const Fields all{
        field<&Place::id>("id").required(),
        field<&Place::name>("name").required(),
        field<&Place::holder>("holder"),
        field<&Place::fortBuilt>("fort_built").within(0, mostFortStrength),
        field<&Place::fort>("fort").within(0, mostFortStrength),
        field<&Place::hidden>("hidden"),
        field<&Place::notes>("notes"),
        field<&Place::position>("position"),
        field<&Place::stores>("stores").within(0, mostRations),
        field<&Place::fullStores>("full_stores").within(0, mostRations),
        field<&Place::mendingDays>("mending_days").within(0, mostDay),
    };
    return all;
}

const Fields& schema(Tag<Settings>)
{
    static const Fields all{
        field<&Settings::id>("id").required(),
        field<&Settings::name>("name"),
        field<&Settings::day>("day").within(-mostDay, mostDay).always(),
        field<&Settings::seed>("seed").within(0, mostId),
        field<&Settings::sizes>("sizes"),
        field<&Settings::trainings>("trainings"),
        field<&Settings::systems>("systems"),
        field<&Settings::system>("system"),
        field<&Settings::calendar>("calendar"),
        field<&Settings::ground>("ground"),
        field<&Settings::war>("war"),
        field<&Settings::strayLosses>("stray_losses"),
        field<&Settings::oddsShown>("odds_shown"),
    };
    return all;
}

const Fields& schema(Tag<Unit>)
{
    static const Fields all{
        field<&Unit::id>("id").required(),
        field<&Unit::name>("name").required(),
        field<&Unit::arm>("type"),
        field<&Unit::soldiers>("soldiers").within(0, mostSoldiers).always(),
        field<&Unit::wounded>("wounded").within(0, mostSoldiers),
        field<&Unit::size>("size").within(0, mostSize),
        field<&Unit::training>("training"),
        field<&Unit::sight>("sight"),
        field<&Unit::monsters>("monsters"),
        field<&Unit::notes>("notes"),
        field<&Unit::mending>("mending"),
        field<&Unit::ratings>("ratings"),
    };
    return all;
}

const Fields& schema(Tag<Wound>)
{
    static const Fields all{
        field<&Wound::severity>("severity").required(),
        field<&Wound::day>("day"),
        field<&Wound::battle>("battle"),
        field<&Wound::mendingSince>("mending_since").within(-mostDay, mostDay),
        field<&Wound::untreated>("untreated"),
    };
    return all;
}

} // namespace wt::json
