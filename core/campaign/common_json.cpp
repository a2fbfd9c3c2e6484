#include "core/campaign/common_json.h"

#include "core/base/text.h"

#include <QCoreApplication>

namespace wt::json {
namespace {
struct CommonJson {
    Q_DECLARE_TR_FUNCTIONS(CommonJson)
};
} // namespace

const Names& names(Tag<Sight>)
{
    static const Names all{"day", "night", "any"};
    return all;
}

const Names& names(Tag<Arm>)
{
    static const Names all{"infantry", "archers", "cavalry", "chariots", "artillery", "vehicles", "ships", "other"};
    return all;
}

const Names& names(Tag<bw::Severity>)
{
    static const Names all{"superficial", "light", "midi", "severe", "traumatic", "mortal"};
    return all;
}

const Names& names(Tag<bw::Difficulty>)
{
    static const Names all{"routine", "difficult", "challenging"};
    return all;
}

const Fields& schema(Tag<bw::Aid>)
{
    static const Fields all{field<&bw::Aid::name>("name"),
                            field<&bw::Aid::exponent>("exponent").within(0, bw::mostExponent)};
    return all;
}

const Fields& schema(Tag<bw::Details>)
{
    static const Fields all{field<&bw::Details::faces>("faces").within(1, 6), field<&bw::Details::fate>("fate"),
                            field<&bw::Details::deedsRerolls>("deeds_rerolls").within(0, bw::mostDeeds)};
    return all;
}

const Fields& schema(Tag<bw::OwnDice>)
{
    using bw::OwnDice;
    static const Fields all{
        field<&OwnDice::rating>("rating"),
        field<&OwnDice::wounds>("wounds").within(-bw::mostExponent, 0),
        field<&OwnDice::forks>("forks").within(0, 2 * mostItems),
        field<&OwnDice::help>("help").within(0, 2 * mostItems),
        field<&OwnDice::persona>("persona").within(0, bw::mostPersona),
        field<&OwnDice::deeds>("deeds").within(0, bw::mostDeeds * bw::mostExponent),
        field<&OwnDice::bonus>("bonus").within(0, 100),
    };
    return all;
}

const Fields& schema(Tag<bw::Test>)
{
    static const Fields all = testFields<>();
    return all;
}

const Fields& schema(Tag<bw::Wounds>)
{
    static const Fields all{field<&bw::Wounds::counts>("counts").within(0, mostItems),
                            field<&bw::Wounds::shruggedOff>("shrugged_off"),
                            field<&bw::Wounds::teethGritted>("teeth_gritted")};
    return all;
}

const Fields& schema(Tag<SizeRow>)
{
    static const Fields all{field<&SizeRow::from>("from").within(1, mostSoldiers).required(),
                            field<&SizeRow::provisionsOb>("provisions_ob").within(1, 99).required(),
                            field<&SizeRow::symbol>("symbol"), field<&SizeRow::name>("name")};
    return all;
}

void Codec<bw::Rating>::read(const QJsonValue& value, bw::Rating& out, const At& at)
{
    const QString text = value.isDouble() ? QString::number(value.toDouble()) : readString(value, at);
    const std::optional<bw::Rating> rating = bw::parseRating(text.toStdString());
    if (!rating)
        at.fail(CommonJson::tr("\"%1\" is not a shade (B, G or W) and an exponent up to %2, such as B4")
                    .arg(text.left(40), number(bw::mostExponent)));
    out = *rating;
}

QJsonValue Codec<bw::Rating>::write(const bw::Rating& rating)
{
    return qs(toString(rating));
}

void Codec<bw::Abilities>::read(const QJsonValue& value, bw::Abilities& out, const At& at)
{
    constexpr int mostAbilities = 1000;
    const QJsonObject object = readObject(value, at);
    if (object.size() > mostAbilities)
        at.fail(CommonJson::tr("more than the limit of %1 abilities").arg(number(mostAbilities)));
    out = {};
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const std::string name = entry.key().trimmed().toStdString();
        const At here{&at, name.c_str()};
        const std::size_t known = out.all().size();
        out.set(name, json::read<bw::Rating>(entry.value(), here));
        if (out.all().size() == known)
            here.fail(CommonJson::tr("given twice"));
    }
}

QJsonValue Codec<bw::Abilities>::write(const bw::Abilities& abilities)
{
    QJsonObject object;
    for (const bw::Ability& ability : abilities.all())
        object.insert(qs(ability.name), json::write(ability.rating));
    return object;
}

void Codec<SizeTable>::read(const QJsonValue& value, SizeTable& out, const At& at)
{
    const QList<SizeRow> rows = json::read<QList<SizeRow>>(value, at);
    if (rows.isEmpty() || rows.size() > mostSize)
        at.fail(CommonJson::tr("the size table needs from 1 to %1 rows").arg(mostSize));
    for (qsizetype i = 1; i < rows.size(); ++i) {
        if (rows[i].from <= rows[i - 1].from)
            at.item(i).fail(CommonJson::tr("each size must start from more soldiers than the one before"));
    }
    out.assign(rows.begin(), rows.end());
}

QJsonValue Codec<SizeTable>::write(const SizeTable& table)
{
    return json::write(QList<SizeRow>(table.begin(), table.end()));
}

} // namespace wt::json
