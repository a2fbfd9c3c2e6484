#pragma once

#include "core/base/json.h"
#include "core/rules/common/test.h"
#include "core/rules/common/troops.h"

/// The JSON of what the campaign and the battle systems have in common.
namespace wt::json {

inline constexpr qint64 mostId = qint64{1} << 52;

const Names& names(Tag<Sight>);
const Names& names(Tag<Arm>);
const Names& names(Tag<bw::Severity>);
const Names& names(Tag<bw::Difficulty>);

const Fields& schema(Tag<bw::Aid>);
const Fields& schema(Tag<bw::Details>);
const Fields& schema(Tag<bw::OwnDice>);
const Fields& schema(Tag<bw::Test>);
const Fields& schema(Tag<bw::Wounds>);
const Fields& schema(Tag<SizeRow>);

/// "B4"
template <>
struct Codec<bw::Rating> {
    static void read(const QJsonValue& value, bw::Rating& out, const At& at);
    static QJsonValue write(const bw::Rating& rating);
};

/// {"Command": "B4"}
template <>
struct Codec<bw::Abilities> {
    static void read(const QJsonValue& value, bw::Abilities& out, const At& at);
    static QJsonValue write(const bw::Abilities& abilities);
};

/// Rows whose head counts rise.
template <>
struct Codec<SizeTable> {
    static void read(const QJsonValue& value, SizeTable& out, const At& at);
    static QJsonValue write(const SizeTable& table);
};

/// A test's keys, laid out flat in the struct that holds it at `Path`.
template <auto... Path>
Fields testFields()
{
    using bw::Test;
    return {field<Path..., &Test::leader>("leader"),
            field<Path..., &Test::ability>("ability"),
            field<Path..., &Test::untrained>("untrained"),
            field<Path..., &Test::skill>("skill"),
            field<Path..., &Test::forks>("forks"),
            field<Path..., &Test::helpers>("helpers"),
            field<Path..., &Test::persona>("persona").within(0, bw::mostPersona),
            field<Path..., &Test::deeds>("deeds").within(0, bw::mostDeeds),
            field<Path..., &Test::bonusDice>("bonus_dice").within(0, 100)};
}

} // namespace wt::json
