// Feeds one of our parsers, and all that uses what it reads. Error is the only way that they may fail.

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/invariants.h"
#include "core/dice/sifrp.h"
#include "core/exchange/imports/import.h"
#include "core/store/rows.h"
#include "core/systems/battles.h"
#include "core/systems/systems.h"
#include "tests/fuzz/json_mutation.h"

#include <QCoreApplication>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t mostSize);

namespace {

using namespace wt;

void require(bool holds, const QString& otherwise)
{
    if (!holds)
        qFatal("%s", qPrintable(otherwise));
}

/// What has been accepted must work.
void mustSucceed(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        require(false, error.message());
    }
}

void takeIntoCampaign(const Parcel& parcel)
{
    Draft draft;
    takeIn(draft, {{parcel}}, [] { return std::vector<Entry>(); }).summary();
    updateOpenBattles(draft, {});
    changedRows({}, draft);
    const QStringList problems = brokenInvariants(draft);
    require(problems.isEmpty(), problems.join(u' '));
}

void tryBattle(const QByteArray& bytes)
{
    const BattleFile battle = parseBattleFile(bytes, 1);
    const System& system = *battle.system;
    mustSucceed([&] {
        Record stored;
        for (const Part& part : battle.record)
            stored.emplace_back(part.json());
        system.verify(stored);
        system.log(stored);
        system.progress(stored);
        system.verdict(stored);
        system.marks(stored);
        require(system.results(parseBattleFile(toJson(battle), 2).record) == system.results(stored),
                "Written and read again, the battle goes otherwise");
    });
    takeIntoCampaign({.contents = battle});
}

void tryDice(const QByteArray& bytes)
{
    const std::string text = bytes.toStdString();
    parseWholeNumber(QString::fromUtf8(bytes));
    if (const auto rating = bw::parseRating(text))
        require(bw::parseRating(toString(*rating)) == rating, "The rating does not read back");
    if (const auto pool = sifrp::parsePool(text)) {
        Generator generator(1);
        sifrp::roll(*pool, generator);
        require(sifrp::parsePool(toString(*pool)) == pool, "The pool does not read back");
    }
}

void tryFile(const QByteArray& bytes)
{
    takeIntoCampaign(parseParcel(bytes, "input"));
}

void (*parser)(const QByteArray&) = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static const QCoreApplication application(*argc, *argv);
    const QMap<QString, decltype(parser)> parsers{
        {"battle", tryBattle}, {"roster", tryFile}, {"azgaar", tryFile}, {"actor", tryFile}, {"dice", tryDice}};
    parser = parsers.value(qEnvironmentVariable("WARTABLE_FUZZ"));
    require(parser, "Set WARTABLE_FUZZ to one of: " + parsers.keys().join(", "));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    try {
        parser(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    } catch (const Error& refusal) {
        require(!refusal.message().isEmpty(), "A refusal gives no cause");
    }
    return 0;
}

/// Changed bytes seldom get past Qt's JSON parser, so where there is JSON it mostly changes values.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t mostSize,
                                               unsigned seed)
{
    Generator random(seed);
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const QByteArray changed = random.below(5) == 0 ? QByteArray() : test::withJsonMutated(bytes, random);
    if (changed.isEmpty() || static_cast<std::size_t>(changed.size()) > mostSize)
        return LLVMFuzzerMutate(data, size, mostSize);
    std::ranges::copy(changed, data);
    return changed.size();
}
