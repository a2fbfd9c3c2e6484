#pragma once

#include "core/council/commander.h"

#include <QWidget>

class QComboBox;

namespace wt {

/// Who a forecast assumes to command one side: its own leader, a temperament, chance, or one script played over and
/// over.
class CommanderPicker : public QWidget {
    Q_OBJECT

public:
    explicit CommanderPicker(int side);

    /// A system with cards has the last two choices as well.
    void offerCards(const QStringList& names);
    council::Commander chosenOr(council::Commander own) const;

signals:
    void picked();

private:
    QComboBox* m_kind;
    std::array<QComboBox*, council::scriptLength> m_cards{};
    QWidget* m_script;
};

} // namespace wt
