#pragma once

#include "core/document/document.h"
#include "ui/widgets/controls.h"

class QCheckBox;
class QComboBox;

namespace wt {

class DayField;
class Picker;

/// Narrows the timeline by what its entries are about, and by date.
class FilterPanel : public Panel {
    Q_OBJECT

public:
    explicit FilterPanel(const Document& document);

    /// `change` is null when anything may have changed.
    void refresh(const Change* change);
    EntryFilter filter() const;
    std::vector<qint64> subjects() const;

    // None of these emits `changed`.
    void reset();
    void narrowTo(qint64 subject);
    void endOn(Day day);
    void showBookkeeping();

signals:
    void changed();

private:
    enum When { Always, SinceGameNight, Between };

    void showWhen();

    const Document& m_document;
    std::array<Picker*, 5> m_pickers{};
    QPushButton* m_other;
    qint64 m_otherId = 0; ///< A subject that no picker offers: one that is gone, say.
    QComboBox* m_when;
    DayField* m_from;
    DayField* m_to;
    QWidget* m_dates;
    QCheckBox* m_bookkeeping;
};

} // namespace wt
