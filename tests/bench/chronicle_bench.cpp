// The chronicle with 2,000 battles and 100,000 entries. Needs a display.

#include "core/campaign/roster.h"
#include "core/document/annals_of.h"
#include "core/store/database.h"
#include "core/store/index.h"
#include "core/store/rows.h"
#include "core/systems/battles.h"
#include "tests/gui/support/desk.h"
#include "tests/gui/support/measure.h"
#include "tests/support/told_war.h"
#include "ui/shell/campaign_screen.h"
#include "ui/widgets/editors.h"

#include <QFileInfo>
#include <QLineEdit>

#include <cstdio>

using namespace wt;
using namespace wt::test;

namespace {

QString nameFor(int number)
{
    static const QStringList syllables{"kar", "el", "dor", "th",   "ma", "ri", "os",
                                       "van", "é",  "sto", "bren", "ul", "wy"};
    QString name;
    for (int rest = number + 200; rest > 0; rest /= 13)
        name += syllables[rest % 13];
    return name.left(1).toUpper() + name.mid(1);
}

void addLongWar(Draft& draft)
{
    addToldWar(draft);
    const Battle model = *draft.battles.begin();
    Draft finished = draft;
    for (int volley = 2; volley < 6; ++volley)
        fightVolley(finished, model.id, 5, 4);
    const Record record = finished.record(model.id);
    std::vector<FactionId> factions;
    std::vector<PlaceId> places;
    std::vector<ArmyId> armies;
    std::vector<LeaderId> leaders;
    for (int i = 0; i < 3000; ++i) {
        if (i < 6)
            factions.push_back(draft.add(Faction{.name = nameFor(9000 + i), .colour = "#6db58a", .emblem = "oak"}));
        if (i < 2000)
            places.push_back(draft.add(
                Place{.name = nameFor(i), .holder = factions[i % 6], .notes = {"The market of " + nameFor(i + 1)}}));
        if (i < 500)
            armies.push_back(
                draft.add(Army{.name = "The host of " + nameFor(i),
                               .faction = factions[i % 6],
                               .units = {{draft.newId<Unit>(), "Spears of " + nameFor(i), Arm::Infantry, 400}}}));
        leaders.push_back(
            draft.add(Leader{.name = nameFor(3000 + i), .faction = factions[i % 500 % 6], .army = armies[i % 500]}));
    }
    for (int i = 0; i < 100'000; ++i) {
        draft.editSettings().day = 31 + i / 25;
        const ArmyId army = armies[i * 7 % 500];
        const PlaceId place = places[i * 11 % 2000];
        const QStringList names{draft.nameOf(army), draft.nameOf(place)};
        if (i % 50 == 0) {
            Battle battle = model;
            battle.name = "The battle of " + names[1];
            battle.day = draft.today();
            battle.place = place;
            battle.stage = Stage::Closed;
            battle.sides[0].armies = {army};
            battle.present = subjects(leaders[i / 50 % 200], draft.armies[army].faction);
            const BattleId id = draft.add(battle);
            draft.setRecord(id, record);
            draft.tell({"battle.drawn", {battle.name}}, subjects(id, place, army));
        } else {
            draft.log({i % 2 == 0 ? "march.arrived" : "march.ordered", names, 4}, subjects(army, place)).story =
                i % 3 != 0;
        }
    }
}

void paint(Desk& desk)
{
    QCoreApplication::processEvents();
    desk.window().repaint();
}

void measureSearches(Desk& desk, const QString& field, const QString& what)
{
    QStringList typed;
    for (const QString& sought : {QString("the host reaches"), QString("attack strikes"), QString("sets out for karel"),
                                  nameFor(3456), QString("successes against nobody")}) {
        for (int letters = 1; letters <= sought.size(); ++letters)
            typed << sought.left(letters);
    }
    auto* box = desk.find<QLineEdit>(field);
    measure(what, 30, static_cast<int>(typed.size()), [&](int i) {
        box->setText(typed[i]);
        emit box->textEdited(typed[i]);
        QCoreApplication::processEvents();
    });
    box->clear();
    emit box->textEdited({});
}

/// The index's share of a volley: the same rows are indexed and committed, beside a commit of nothing else.
void measureIndexing(Desk& desk)
{
    const Document& document = desk.document();
    const BattleId battle = document.campaign().battles.begin()->id;
    Draft after = document.draft();
    fightVolley(after, battle, 5, 4);
    const Rows rows = changedRows(document.campaign(), after);
    Database database(document.path());
    int serial = 0;
    const auto commit = [&](bool indexes) {
        return millisecondsOf([&] {
            database.transaction([&] {
                database.run("UPDATE file SET last_id = last_id + ?", {++serial % 2 == 0 ? -1 : 1});
                if (indexes)
                    indexThings(database, document.campaign(), after, rows);
            });
        });
    };
    std::vector<double> added;
    for (int i = 0; i < 101; ++i) {
        database.transaction([&] { indexThings(database, after, document.draft(), rows); });
        const double without = commit(false);
        added.push_back(commit(true) - without);
    }
    std::ranges::sort(added);
    report("The index's share of a volley", added[added.size() / 2], "ms", 1, "the median");
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    Desk desk(addLongWar);
    std::printf("The file is %lld MB.\n", QFileInfo(desk.document().path()).size() / 1'000'000);
    std::vector<double> openings;
    for (int i = 0; i < 5; ++i) {
        desk.trigger("battlesView");
        desk.restart();
        openings.push_back(millisecondsOf([&] {
            desk.window().campaignScreen()->showView("chronicle");
            paint(desk);
        }));
    }
    std::ranges::sort(openings);
    report("The chronicle first opened and painted", openings[2], "ms", 50,
           QString::asprintf("worst %.1f", openings.back()));
    measureSearches(desk, "search", "A letter typed after Ctrl+K");
    measureSearches(desk, "timelineSearch", "A letter typed in the timeline");
    for (const char* name : {"factionFilter", "armyFilter"}) {
        auto* picker = desk.find<Picker>(name);
        measure(QString("The timeline narrowed by %1").arg(name), 30, 21, [&](int i) {
            picker->setCurrentIndex(i == 20 ? 0 : 3 + i % 6);
            emit picker->picked(picker->currentId());
            QCoreApplication::processEvents();
        });
    }
    measure("An entry added, saved and shown", 16, 40, [&](int) {
        desk.document().edit([](Draft& draft) { draft.tell({"gm.entry", {"The rains come early."}}, {}); });
        QCoreApplication::processEvents();
    });
    measureIndexing(desk);
    return allTargetsMet() ? 0 : 1;
}
