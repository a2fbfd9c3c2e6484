#pragma once

#include "core/campaign/draft.h"
#include "core/council/commander.h"
#include "core/council/simulation.h"

#include <QJsonObject>

namespace wt {

/// What a tally's risks stand for in one system.
struct Perils {
    std::array<QStringList, 2> whom; ///< In the order of the risks. Empty where the rules hurt nobody by name.
    QString title;                   ///< "Risk of wounds"
    QString reading;                 ///< With blanks for the chance of any harm, and of grave harm.
    QString hint;
};

/// A battle made ready to be played many times, on any thread.
struct Prospect {
    council::Scenario scenario;
    Perils perils;
    QString steps;                              ///< What its length is counted in: "Volleys".
    QString assumption;                         ///< A sentence on how the sides are played, and on anything guessed.
    std::array<bool, 2> hasChoices{true, true}; ///< So that its commander's temperament counts.
    QStringList cardNames;                      ///< As the GM reads them. None for a system without scripts.
};

/// What the war council needs of a battle system. None of it reads a card that has not been turned over.
/// Each function throws Error where the battle cannot be fought as it stands.
class Counsel {
public:
    virtual ~Counsel() = default;

    /// The eight cards, as battle files name them. None for a system without scripts, which has one way to be played.
    virtual QStringList cards() const = 0;
    /// From a moment of the replay, or else from where the battle stands.
    virtual Prospect prospect(const Record& record, const council::Commanders& commanders,
                              std::optional<int> moment) const = 0;
    /// Steady commanders fight an open battle to its end, asking nobody anything.
    virtual void playOut(Draft& draft, BattleId battle, Tempers tempers) const = 0;

    /// What `wartable odds` prints.
    virtual QJsonObject odds(const Record& record) const = 0;
    /// What `wartable advise` prints.
    virtual QJsonObject advice(const Record& record, int side, Temperament temperament, qint64 seed) const = 0;
};

} // namespace wt
