#include "core/systems/engine/engine_json.h"

#include "core/base/text.h"

#include <QCoreApplication>

namespace wt::json {

using namespace engine;

namespace {

constexpr int mostScore = 9999;
constexpr int mostRolled = 999;

/// A word that is more than a number or a text.
struct Tagged {
    std::optional<int> number;
    std::string word;
    Person person;
};

struct AnyPool {
    std::optional<bw::Rating> shade;
    std::optional<fs3::Edition> edition;
    int dice = 0;
};

} // namespace

static const Fields& schema(Tag<Tagged>)
{
    static const Fields all{field<&Tagged::number>("signed"), field<&Tagged::word>("word"),
                            field<&Tagged::person, &Person::name>("person"),
                            field<&Tagged::person, &Person::source>("id").within(0, mostId)};
    return all;
}

static const Fields& schema(Tag<AnyPool>)
{
    static const Fields all{field<&AnyPool::shade>("shade"), field<&AnyPool::edition>("edition"),
                            field<&AnyPool::dice>("dice").within(-mostRolled, mostRolled)};
    return all;
}

void Codec<Word>::read(const QJsonValue& value, Word& out, const At& at)
{
    if (value.isString())
        out = json::read<std::string>(value, at);
    else if (!value.isObject())
        out = json::read<int>(value, at);
    else if (const auto tagged = json::read<Tagged>(value, at); tagged.number)
        out = Signed{*tagged.number};
    else if (!tagged.word.empty())
        out = Keyword{tagged.word};
    else
        out = tagged.person;
}

QJsonValue Codec<Word>::write(const Word& word)
{
    if (const int* number = std::get_if<int>(&word))
        return *number;
    if (const auto* text = std::get_if<std::string>(&word))
        return qs(*text);
    if (const auto* number = std::get_if<Signed>(&word))
        return json::write(Tagged{number->number});
    const auto* keyword = std::get_if<Keyword>(&word);
    return json::write(keyword ? Tagged{.word = keyword->id} : Tagged{.person = std::get<Person>(word)});
}

void Codec<sifrp::Pool>::read(const QJsonValue& value, sifrp::Pool& out, const At& at)
{
    const QString text = value.isDouble() ? QString::number(value.toDouble()) : readString(value, at);
    const std::optional<sifrp::Pool> pool = sifrp::parsePool(text.toStdString());
    if (!pool)
        at.fail(QCoreApplication::translate("Json", "expected dice such as 4D+1B+2, found \"%1\"").arg(text.left(60)));
    out = *pool;
}

QJsonValue Codec<sifrp::Pool>::write(const sifrp::Pool& pool)
{
    return qs(toString(pool));
}

void Codec<Pool>::read(const QJsonValue& value, Pool& out, const At& at)
{
    if (!value.isObject())
        out = json::read<sifrp::Pool>(value, at);
    else if (const auto any = json::read<AnyPool>(value, at); any.edition)
        out = fs3::Pool{any.dice, *any.edition};
    else
        out = bw::Pool{std::max(0, any.dice), any.shade.value_or(bw::Rating()).shade, any.shade && any.shade->open};
}

QJsonValue Codec<Pool>::write(const Pool& pool)
{
    if (const auto* wheel = std::get_if<bw::Pool>(&pool))
        return json::write(AnyPool{bw::Rating{wheel->shade, 0, wheel->open}, {}, wheel->dice});
    if (const auto* eights = std::get_if<fs3::Pool>(&pool))
        return json::write(AnyPool{{}, eights->edition, eights->dice});
    return json::write(std::get<sifrp::Pool>(pool));
}

const Names& names(Tag<fs3::Edition>)
{
    static const Names all{"3.2", "3.3"};
    return all;
}

const Fields& schema(Tag<Answer>)
{
    static const Fields all{
        field<&Answer::call, &Call::id>("roll").required(),
        field<&Answer::call, &Call::side>("side").within(0, 1).always(),
        field<&Answer::call, &Call::index>("index").within(0, mostItems),
        field<&Answer::call, &Call::other>("other").within(0, mostItems),
        field<&Answer::thrown, &bw::Throw::successes>("score").within(-mostScore, mostScore),
        field<&Answer::thrown, &bw::Throw::details, &bw::Details::faces>("faces").within(1, 8),
        field<&Answer::thrown, &bw::Throw::details, &bw::Details::fate>("fate"),
        field<&Answer::thrown, &bw::Throw::details, &bw::Details::deedsRerolls>("deeds_rerolls")
            .within(0, bw::mostDeeds),
        field<&Answer::test>("test"),
        field<&Answer::dice>("dice").within(-99, 99),
        field<&Answer::reason>("reason"),
    };
    return all;
}

const Fields& schema(Tag<Attempt>)
{
    static const Fields all{field<&Attempt::side>("side").within(0, 1),
                            field<&Attempt::leader>("leader").required(),
                            field<&Attempt::mettle>("to").required(),
                            field<&Attempt::artha>("artha"),
                            field<&Attempt::successes>("successes").within(0, bw::mostSuccesses),
                            field<&Attempt::day>("day")};
    return all;
}

const Fields& schema(Tag<Defiance>)
{
    static const Fields all{field<&Defiance::leader>("leader").within(0, force::mostLeaders),
                            field<&Defiance::mettle>("to").required(), field<&Defiance::day>("day")};
    return all;
}

const Fields& schema(Tag<Footing>)
{
    static const Fields all{field<&Footing::sides>("sides").required(), field<&Footing::terms>("terms")};
    return all;
}

const Fields& schema(Tag<Harm>)
{
    static const Fields all{field<&Harm::side>("side").within(0, 1), field<&Harm::leader>("leader").required(),
                            field<&Harm::fate>("fate"), field<&Harm::severity>("wound").always()};
    return all;
}

const Fields& schema(Tag<Host>)
{
    using force::Forces;
    static const Fields all{
        field<&Host::name>("name").required(),
        field<&Host::forces, &Forces::units>("units"),
        field<&Host::forces, &Forces::leaders>("leaders"),
        field<&Host::forces, &Forces::commander>("commander"),
        field<&Host::forces, &Forces::armies>("armies").within(1, mostId),
        field<&Host::away>("away"),
        field<&Host::walls>("fort").within(0, mostFortStrength),
        field<&Host::hardship>("hardship").within(0, 99),
        field<&Host::defiances>("defiances"),
    };
    return all;
}

const Fields& schema(Tag<Kept>)
{
    static const Fields all{field<&Kept::stage>("stage"), field<&Kept::turn>("turn"), field<&Kept::orders>("orders")};
    return all;
}

const Fields& schema(Tag<Note>)
{
    static const Fields all{field<&Note::saying, &Saying::id>("say"), field<&Note::saying, &Saying::words>("with"),
                            field<&Note::side>("side").within(nobody, 1), field<&Note::audience>("for"),
                            field<&Note::roll>("roll").within(0, mostItems)};
    return all;
}

const Fields& schema(Tag<Outcome>)
{
    static const Fields all{field<&Outcome::winner>("winner").within(0, 1).always(),
                            field<&Outcome::cause>("ended_by").always()};
    return all;
}

const Fields& schema(Tag<Course>)
{
    static const Fields all{field<&Course::stage>("stage").within(0, 99), field<&Course::begun>("begun"),
                            field<&Course::turn>("turn").within(0, mostSteps), field<&Course::outcome>("outcome")};
    return all;
}

const Fields& schema(Tag<Report>)
{
    static const Fields all{field<&Report::rolls>("rolls"), field<&Report::notes>("notes"),
                            field<&Report::harms>("harms")};
    return all;
}

const Fields& schema(Tag<Roll>)
{
    static const Fields all{field<&Roll::answer>("answer").required(),
                            field<&Roll::title>("title"),
                            field<&Roll::pool>("pool").always(),
                            field<&Roll::terms>("terms"),
                            field<&Roll::target>("target"),
                            field<&Roll::tested>("tested"),
                            field<&Roll::lack>("lack"),
                            field<&Roll::veiled>("veiled")};
    return all;
}

const Fields& schema(Tag<Ruling>)
{
    static const Fields all{field<&Ruling::kind>("kind").required(), field<&Ruling::text>("text"),
                            field<&Ruling::settings>("set"),         field<&Ruling::harms>("harms"),
                            field<&Ruling::outcome>("outcome"),      field<&Ruling::footing>("footing"),
                            field<&Ruling::attempt>("attempt")};
    return all;
}

const Fields& schema(Tag<Saying>)
{
    static const Fields all{field<&Saying::id>("say"), field<&Saying::words>("with")};
    return all;
}

const Fields& schema(Tag<Setting>)
{
    static const Fields all{field<&Setting::dial>("what").required(), field<&Setting::value>("to").required()};
    return all;
}

const Fields& schema(Tag<Step>)
{
    static const Fields all{field<&Step::orders>("orders"),   field<&Step::ruling>("ruling"),
                            field<&Step::report>("report"),   field<&Step::state>("state"),
                            field<&Step::footing>("footing"), field<&Step::effects>("effects")};
    return all;
}

const Fields& schema(Tag<engine::Table>)
{
    using engine::Table;
    static const Fields all{field<&Table::orders>("orders"),
                            field<&Table::rolls>("rolls"),
                            field<&Table::objection>("objection"),
                            field<&Table::habits>("habits"),
                            field<&Table::kept>("kept"),
                            field<&Table::seed>("seed").within(0, mostId),
                            field<&Table::retakes>("retakes").within(0, 1'000'000)};
    return all;
}

const Fields& schema(Tag<Tested>)
{
    static const Fields all{field<&Tested::test>("test"),
                            field<&Tested::own>("own"),
                            field<&Tested::source>("id").within(0, mostId),
                            field<&Tested::earned>("earned"),
                            field<&Tested::suited>("suited"),
                            field<&Tested::among>("among")};
    return all;
}

} // namespace wt::json
