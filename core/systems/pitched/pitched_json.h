#pragma once

#include "core/systems/common/battle_json.h"
#include "core/systems/pitched/table.h"

#include <QCoreApplication>

/// One JSON form, for the campaign's records and for battle files.
namespace wt::json {

const Names& names(Tag<pitched::Action>);
const Names& names(Tag<pitched::Cause>);
const Names& names(Tag<pitched::FortWear>);
const Names& names(Tag<pitched::Happening>);
const Names& names(Tag<pitched::Intent>);
const Names& names(Tag<pitched::Lack>);
const Names& names(Tag<pitched::Occasion>);
const Names& names(Tag<pitched::Phase>);
const Names& names(Tag<pitched::Presence>);
const Names& names(Tag<pitched::Purpose>);
const Names& names(Tag<pitched::Roll>);
const Names& names(Tag<pitched::RulingKind>);
const Names& names(Tag<pitched::Scale>);
const Names& names(Tag<pitched::Target>);

const Fields& schema(Tag<pitched::Attempt>);
const Fields& schema(Tag<pitched::Card>);
const Fields& schema(Tag<pitched::Clock>);
const Fields& schema(Tag<pitched::Ending>);
const Fields& schema(Tag<pitched::Event>);
const Fields& schema(Tag<pitched::Fatigue>);
const Fields& schema(Tag<pitched::HouseRules>);
const Fields& schema(Tag<pitched::LeaderState>);
const Fields& schema(Tag<pitched::Muster>);
const Fields& schema(Tag<pitched::Order>);
const Fields& schema(Tag<pitched::Outcome>);
const Fields& schema(Tag<pitched::Penalty>);
const Fields& schema(Tag<pitched::Report>);
const Fields& schema(Tag<pitched::Request>);
const Fields& schema(Tag<pitched::RollReport>);
const Fields& schema(Tag<pitched::Ruling>);
const Fields& schema(Tag<pitched::Script>);
const Fields& schema(Tag<pitched::Setting>);
const Fields& schema(Tag<pitched::Setup>);
const Fields& schema(Tag<pitched::Side>);
const Fields& schema(Tag<pitched::SideState>);
const Fields& schema(Tag<pitched::State>);
const Fields& schema(Tag<pitched::Step>);
const Fields& schema(Tag<pitched::Table>);
const Fields& schema(Tag<pitched::Tables>);
const Fields& schema(Tag<pitched::Terms>);
const Fields& schema(Tag<pitched::Throws>);
const Fields& schema(Tag<pitched::Trial>);

/// "Pikes", or {"name": "Pikes", "soldiers": 300}
template <>
struct Codec<pitched::Detachment> {
    static void read(const QJsonValue& value, pitched::Detachment& out, const At& at);
    static QJsonValue write(const pitched::Detachment& detachment);
};

/// "all", or a list
template <>
struct Codec<pitched::Troops> {
    static void read(const QJsonValue& value, pitched::Troops& out, const At& at);
    static QJsonValue write(const pitched::Troops& troops);
};

/// {"attack": ["Command"]}. An action that is left out keeps its list.
template <>
struct Codec<pitched::NamesByAction> {
    static void read(const QJsonValue& value, pitched::NamesByAction& out, const At& at);
    static QJsonValue write(const pitched::NamesByAction& lists);
};

/// The key under which one kind of orders stands in an `Owner`'s `orders`.
template <class Owner, class Kind>
Field ordersField(const char* key)
{
    return {key,
            [](const QJsonValue& value, void* owner, const At& at) {
                pitched::Orders& orders = static_cast<Owner*>(owner)->orders;
                if (orders.index() != 0)
                    at.fail(QCoreApplication::translate("Json", "each entry can hold only one kind of order"));
                orders = read<Kind>(value, at);
            },
            [](const void* owner, bool) {
                const Kind* orders = std::get_if<Kind>(&static_cast<const Owner*>(owner)->orders);
                return orders ? write(*orders) : QJsonValue(QJsonValue::Undefined);
            }};
}

/// All but the muster and volleys.
template <class Owner>
Fields interludeFields()
{
    return {ordersField<Owner, pitched::Attempt>("attempt"), ordersField<Owner, pitched::Ruling>("ruling"),
            ordersField<Owner, pitched::Ending>("ending")};
}

} // namespace wt::json
