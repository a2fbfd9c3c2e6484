#pragma once

#include "core/campaign/aftermath/aftermath.h"
#include "core/campaign/draft.h"
#include "core/systems/needs.h"
#include "core/systems/passage.h"

#include <QJsonObject>

namespace wt {

class Counsel;

/// A battle file may ask to be played on to its end. Whoever asks what may happen next wants it at its last step.
enum class ReadTo { End, LastStep };

/// All that the rest of the program knows of a battle system. With each record that it writes, a system keeps the
/// Battle's `stage`, `winner`, `days`, `midExchange` and armies true. Its muster allows for `hardshipsOf` each side.
class System {
public:
    virtual ~System() = default;

    /// As in battle files: "pitched-battle".
    virtual QString id() const = 0;
    virtual QString name() const = 0;
    /// A sentence for whoever has to choose one.
    virtual QString suits() const = 0;
    virtual Needs needs() const = 0;

    /// Writes the first record of a battle that has just been added to the campaign.
    virtual void begin(Draft& draft, BattleId battle) const = 0;
    /// Brings an open battle up to date with what the campaign has done to its armies, leaders and walls.
    virtual void follow(Draft& draft, BattleId battle) const = 0;
    virtual void join(Draft& draft, BattleId battle, ArmyId army, int side) const = 0;
    /// Its side has at least one other army.
    virtual void leave(Draft& draft, BattleId battle, ArmyId army) const = 0;
    /// What each side has lost so far, and once the battle is decided what the aftermath is to make of it.
    virtual Verdict verdict(const Record& record) const = 0;

    /// The record with every secret taken out. All that the players see of a battle is made from this alone.
    virtual Record forPlayers(const Campaign& campaign, const Record& record) const = 0;

    virtual std::vector<LogLine> log(const Record& record) const = 0;
    /// The log of the wanted parts of the record.
    virtual std::vector<Passage> passages(const Record& record,
                                          const std::function<bool(int part)>& isWanted) const = 0;
    /// The tests that leaders have earned, and the points that they have spent.
    virtual std::vector<Mark> marks(const Record& record) const = 0;
    /// Where the battle stands, in a few words: "Exchange 2, afternoon".
    virtual QString progress(const Record& record) const = 0;
    /// Throws Error if the record does not hold together.
    virtual void verify(const Record& record) const = 0;

    /// Reads a battle file, rolling what it leaves to the program. Throws an Error that names the key and the cause.
    virtual Record readFile(const QJsonObject& file, qint64 seed, ReadTo stop) const = 0;
    /// The body of a battle file, without its envelope.
    virtual QJsonObject writeFile(const Record& record) const = 0;
    /// Saves a record from `readFile` as that of a battle that has just been added, and names the battle's sides.
    /// The ids in it are another campaign's, so all are cleared: the battle `standsAlone`, and `follow` is not called.
    virtual void adopt(Draft& draft, BattleId battle, const Record& record) const = 0;
    /// What `wartable resolve` prints.
    virtual QJsonObject results(const Record& record) const = 0;

    /// Forecasts, automatic play and odds.
    virtual const Counsel& counsel() const = 0;

    /// The rule reference, as Markdown, with the campaign's own tables and house rules.
    virtual QString reference(const Settings& settings) const = 0;
};

} // namespace wt
