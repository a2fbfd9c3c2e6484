#pragma once

#include <QStringList>

#include <array>
#include <vector>

/// What a battle system has to say on the paper that all systems share. All of it is plain text.
namespace wt {

/// The first row is the header.
using Grid = QList<QStringList>;

struct Fact {
    QString label;
    QString text;
};

/// The words on a printed card.
struct CardText {
    QString title;
    QString kind;
    std::vector<Fact> facts;
    QString listTitle;
    std::vector<Fact> list; ///< Short entries, in two columns at the foot.
};

/// The best that a leader can bring to one action, after wounds.
struct Talent {
    QString action;
    QString rating; ///< Empty if they have nothing that fits.
    QString ability;
};

struct BattleSummary {
    QString outcome; ///< Or where it stands, if it is not over.
    std::vector<Fact> spoils;
    Grid muster;
    Grid turns;
    QString turnsName;                        ///< "Volleys"
    QString strengthName;                     ///< "Disposition"
    std::vector<std::array<int, 2>> strength; ///< At the muster, and after each turn.
};

} // namespace wt
