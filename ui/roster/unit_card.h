#pragma once

#include "ui/common/binding.h"

class QMenu;

namespace wt {

class TitleField;

/// One unit of an army's page, with all its fields.
class UnitCard : public QWidget {
    Q_OBJECT

public:
    /// `index` ends the names of its fields.
    UnitCard(Workspace& workspace, int index);

    void display(const Unit& unit) { m_binding.display(unit); }
    void editName();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLayout* makeSize();
    QWidget* makeTraining();
    QWidget* makeMore(QWidget* notes);
    void offerTrainings(QMenu* menu);
    void askForTraining();
    void askForArmy();

    Binding<Unit> m_binding;
    QString m_suffix;
    TitleField* m_name;
};

} // namespace wt
