#include "core/systems/common/battle_json.h"

namespace wt::json {

const Fields& schema(Tag<force::Unit>)
{
    static const Fields all{
        field<&force::Unit::name>("name").required(),
        field<&force::Unit::soldiers>("soldiers").within(0, mostSoldiers).required(),
        field<&force::Unit::size>("size").within(0, mostSize),
        field<&force::Unit::training>("training"),
        field<&force::Unit::sight>("sight"),
        field<&force::Unit::monsters>("monsters"),
        field<&force::Unit::source>("id").within(0, mostId),
    };
    return all;
}

const Fields& schema(Tag<force::Leader>)
{
    static const Fields all{
        field<&force::Leader::name>("name").required(),
        field<&force::Leader::abilities>("abilities"),
        field<&force::Leader::hesitation>("hesitation").within(0, 30),
        field<&force::Leader::wounds>("wounds"),
        field<&force::Leader::source>("id").within(0, mostId),
    };
    return all;
}

const Fields& schema(Tag<force::Forces>)
{
    static const Fields all{
        field<&force::Forces::units>("units"),
        field<&force::Forces::leaders>("leaders"),
        field<&force::Forces::commander>("commander"),
        field<&force::Forces::armies>("armies").within(1, mostId),
    };
    return all;
}

const Fields& schema(Tag<Habits>)
{
    static const Fields all{
        field<&Habits::onPaper>("on_paper"),
        field<&Habits::programRolls>("program_rolls"),
        field<&Habits::computer>("computer"),
    };
    return all;
}

const Fields& schema(Tag<LeaderWound>)
{
    static const Fields all{
        field<&LeaderWound::leader>("leader"),
        field<&LeaderWound::wound>("wound"),
    };
    return all;
}

const Fields& schema(Tag<LeaderFate>)
{
    static const Fields all{
        field<&LeaderFate::leader>("leader"),
        field<&LeaderFate::before>("before"),
    };
    return all;
}

const Fields& schema(Tag<Effects>)
{
    static const Fields all{
        field<&Effects::taken>("taken"),
        field<&Effects::healed>("healed"),
        field<&Effects::fates>("fates"),
        field<&Effects::walls>("walls").within(-mostFortStrength, mostFortStrength),
        field<&Effects::entries>("entries"),
    };
    return all;
}

} // namespace wt::json
