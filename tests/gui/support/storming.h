#pragma once

#include "tests/gui/support/battle_driver.h"
#include "tests/support/two_armies.h"
#include "tests/support/verify_has.h"

#include <QLabel>

namespace wt::test {

/// The storming of Karsk, on the table.
struct Storming : Desk, BattleDriver {
    Storming() : Desk(addStorming), BattleDriver(static_cast<Desk&>(*this))
    {
        window().workspace()->reveal(campaign().battles.begin()->id);
        settle();
    }

    QString text(const QString& name) { return find<QLabel>(name)->text(); }
    QString chips(const QString& name) { return find(name)->accessibleDescription(); }
    const wt::Leader& leader(const QString& name) { return campaign().leaders[idOf<wt::Leader>(campaign(), name)]; }
    int walls() { return campaign().places.begin()->fort; }

    /// Musters 9 against 14, scripts, and reveals the first volley.
    void openWith(const QString& first, const QString& second)
    {
        answer({3, 2});
        script({first, second});
        press(Qt::Key_Return);
    }

    /// Types each number, and Enter after it.
    void score(const QStringList& numbers)
    {
        for (const QString& number : numbers) {
            type(number);
            press(Qt::Key_Return);
        }
    }
};

} // namespace wt::test
