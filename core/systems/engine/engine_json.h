#pragma once

#include "core/systems/common/battle_json.h"
#include "core/systems/engine/parts.h"

#include <bit>

namespace wt::json {

template <class Enum>
concept HasIds = std::is_enum_v<Enum> && requires { idsOf(Enum{}); };

template <HasIds Enum>
struct Codec<Enum> {
    static void read(const QJsonValue& value, Enum& out, const At& at)
    {
        static constexpr auto ids = idsOf(Enum{});
        static const Names all(ids.begin(), ids.end());
        out = static_cast<Enum>(readName(value, all, at));
    }
    static QJsonValue write(Enum value) { return QLatin1String(engine::idOf(value)); }
};

/// ["good-plan", "zeal"]
template <class Enum>
struct Codec<engine::Flags<Enum>> {
    static void read(const QJsonValue& value, engine::Flags<Enum>& out, const At& at)
    {
        out = {};
        At within = at;
        within.range = {0, 31};
        for (const Enum each : json::read<std::vector<Enum>>(value, within))
            out.set(each);
    }
    static QJsonValue write(engine::Flags<Enum> flags)
    {
        QJsonArray ids;
        for (std::uint32_t left = flags.bits; left != 0; left &= left - 1)
            ids.append(json::write(static_cast<Enum>(std::countr_zero(left))));
        return ids;
    }
};

template <>
struct Codec<engine::Boxed> {
    static void read(const QJsonValue& value, engine::Boxed& out, const At& at)
    {
        out = engine::Boxed(readObject(value, at));
    }
    static QJsonValue write(const engine::Boxed& boxed) { return boxed.json(); }
};

/// 3, "text", {"signed": 3}, {"word": "id"} or {"person": "Name", "id": 7}
template <>
struct Codec<engine::Word> {
    static void read(const QJsonValue& value, engine::Word& out, const At& at);
    static QJsonValue write(const engine::Word& word);
};

/// "4D+1B+2"
template <>
struct Codec<sifrp::Pool> {
    static void read(const QJsonValue& value, sifrp::Pool& out, const At& at);
    static QJsonValue write(const sifrp::Pool& pool);
};

template <>
struct Codec<engine::Pool> {
    static void read(const QJsonValue& value, engine::Pool& out, const At& at);
    static QJsonValue write(const engine::Pool& pool);
};

const Names& names(Tag<fs3::Edition>);

const Fields& schema(Tag<engine::Answer>);
const Fields& schema(Tag<engine::Attempt>);
const Fields& schema(Tag<engine::Defiance>);
const Fields& schema(Tag<engine::Footing>);
const Fields& schema(Tag<engine::Harm>);
const Fields& schema(Tag<engine::Host>);
const Fields& schema(Tag<engine::Kept>);
const Fields& schema(Tag<engine::Note>);
const Fields& schema(Tag<engine::Outcome>);
const Fields& schema(Tag<engine::Course>);
const Fields& schema(Tag<engine::Report>);
const Fields& schema(Tag<engine::Roll>);
const Fields& schema(Tag<engine::Ruling>);
const Fields& schema(Tag<engine::Saying>);
const Fields& schema(Tag<engine::Setting>);
const Fields& schema(Tag<engine::Step>);
const Fields& schema(Tag<engine::Table>);
const Fields& schema(Tag<engine::Tested>);

} // namespace wt::json
