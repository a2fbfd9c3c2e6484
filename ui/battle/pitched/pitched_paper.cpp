#include "ui/battle/pitched/pitched_paper.h"

#include "core/systems/pitched/house_rules.h"
#include "core/systems/pitched/play_aids.h"
#include "ui/battle/pitched/card_faces.h"
#include "ui/battle/pitched/sheet_pages.h"
#include "ui/paper/system_paper.h"

namespace wt::pitched {
namespace {

using namespace paper;

class PitchedPaper : public SystemPaper {
public:
    void addBlankSheet(Booklet& booklet) const override { addSheets(booklet, blankSheet()); }

    void addArmySheet(Booklet& booklet, const Campaign& campaign, ArmyId army) const override
    {
        addSheets(booklet, sheetOf(campaign, army));
    }

    void addBattleSheet(Booklet& booklet, const Battle& battle, const Record& record, int side) const override
    {
        ScriptingSheet sheet = sheetOf(Fight(record), side);
        sheet.battle = battle.name;
        addSheets(booklet, std::move(sheet));
    }

    std::vector<PlayingCard> deck(const Settings& settings) const override
    {
        const Tables tables = customsOf(settings).tables;
        std::vector<PlayingCard> all;
        for (const Action action : pitched::deck()) {
            const CardFace face = faceOf(action);
            all.push_back({cardTextOf(action, tables), glyph(face.glyph), face.pip});
        }
        return all;
    }

    std::vector<Talent> talents(const Settings& settings, const wt::Leader& leader) const override
    {
        return talentsOf(settings, leader);
    }

    bool hasDisposition() const override { return true; }
    BattleSummary summary(const Record& record) const override { return summaryOf(record); }
};

} // namespace

const SystemPaper& systemPaper()
{
    static const PitchedPaper instance;
    return instance;
}

} // namespace wt::pitched
