#include "ui/battle/pitched/ruling_dialog.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "core/rules/pitched/rulings.h"
#include "core/systems/pitched/words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/form_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>

namespace wt::pitched {
namespace {

/// Every number and state of one side, to be changed.
class SideForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SideForm)

public:
    SideForm(const Seat& seat, int side)
        : m_seat(seat), m_side(side), m_intent(compactCombo(nameFor("setIntent"), tr("Intent"))),
          m_commander(compactCombo(nameFor("setCommander"), tr("Commander")))
    {
        Label* name = Label::heading(seat.nameOf(side));
        name->setColour(seat.colourOf(side));
        auto* numbers = new QGridLayout;
        const auto addNumber = [&](Target target, const QString& title, const char* key, int most, int column) {
            numbers->addWidget(new Label(title, Tone::Muted), 0, column);
            numbers->addWidget(numberFor({target, side}, title, key, most), 1, column);
        };
        // The start comes first, as it bounds the disposition.
        addNumber(Target::Start, tr("Start"), "setStart", mostPoints, 1);
        addNumber(Target::Disposition, tr("Disposition"), "setDisposition", mostPoints, 0);
        addNumber(Target::Walls, tr("Walls"), "setWalls", mostFortStrength, 2);
        addNumber(Target::CarriedDice, tr("Carried dice"), "setDice", mostPoints, 3);
        addNumber(Target::CarriedOb, tr("Carried Ob"), "setOb", mostPoints, 4);
        QBoxLayout* states = row({tickFor(Target::Hesitates, tr("Hesitates"), "setHesitates"),
                                  tickFor(Target::Abandoned, tr("Walls abandoned"), "setAbandoned"),
                                  tickFor(Target::Rested, tr("All fresh again"), "setRested"), stretch},
                                 14);

        for (const Intent intent : {Intent::DriveOff, Intent::Capture, Intent::Kill})
            m_intent->addItem(nameOf(intent));
        m_intent->setCurrentIndex(static_cast<int>(seat.setup().sides[side].intent));
        for (const Leader& leader : leaders())
            m_commander->addItem(qs(leader.name));
        m_commander->setCurrentIndex(seat.state().sides[side].commander);
        QWidget* list = scrolling(boxed(column({leaderGrid(), stretch})));
        list->setMinimumSize(scaled(520), scaled(std::min<int>(190, 26 + 36 * static_cast<int>(leaders().size()))));
        fill(this, column({name,
                           numbers,
                           states,
                           row({new Label(tr("Intent"), Tone::Muted),
                                {m_intent, 1},
                                new Label(tr("Commander"), Tone::Muted),
                                {m_commander, 2}}),
                           {list, 1}}));
    }

    void addChangesTo(Ruling& ruling) const
    {
        for (auto [setting, read] : m_fields) {
            const int before = std::exchange(setting.value, read().value_or(setting.value));
            if (setting.value != before)
                ruling.settings.push_back(setting);
        }
        if (const int chosen = m_commander->currentIndex();
            chosen >= 0 && chosen != m_seat.state().sides[m_side].commander)
            ruling.settings.push_back({Target::Commander, m_side, 0, leaders()[chosen].name});
        if (const auto intent = static_cast<Intent>(m_intent->currentIndex());
            intent != m_seat.setup().sides[m_side].intent)
            ruling.intents[m_side] = intent;
    }

private:
    const std::vector<Leader>& leaders() const { return m_seat.setup().sides[m_side].forces.leaders; }
    QString nameFor(const QString& key) const { return key + QString::number(m_side); }

    /// Gives the value as it stands.
    int watch(Setting setting, std::function<std::optional<int>()> read)
    {
        setting.value = valueOf(m_seat.setup(), m_seat.state(), setting);
        m_fields.emplace_back(setting, std::move(read));
        return setting.value;
    }

    QWidget* numberFor(const Setting& setting, const QString& spoken, const QString& key, int most)
    {
        auto* field = named(new NumberField(0, most), nameFor(key), spoken);
        field->setValue(watch(setting, [field] { return field->value(); }));
        return field;
    }

    QWidget* tickFor(Target target, const QString& title, const char* key)
    {
        auto* tick = named(new QCheckBox(title), nameFor(key), title);
        tick->setChecked(watch({target, m_side}, [tick] { return tick->isChecked() ? 1 : 0; }) != 0);
        return tick;
    }

    QGridLayout* leaderGrid()
    {
        auto* grid = new QGridLayout;
        grid->setHorizontalSpacing(scaled(4));
        grid->setColumnStretch(0, 1);
        grid->addWidget(Label::caption(tr("Wounds")), 0, 0);
        for (const bw::Severity severity : bw::severities) {
            auto* title = new Label(wt::nameOf(severity), Tone::Muted);
            title->setFont(bodyFont(0.8));
            title->setMinimumWidth(title->sizeHint().width());
            grid->addWidget(title, 0, 1 + static_cast<int>(severity), Qt::AlignHCenter);
        }
        for (int i = 0; i < std::ssize(leaders()); ++i) {
            const std::string& name = leaders()[i].name;
            grid->addWidget(new Label(qs(name)), i + 1, 0);
            for (const bw::Severity severity : bw::severities) {
                const int column = 1 + static_cast<int>(severity);
                grid->addWidget(numberFor({Target::Wounds, m_side, 0, name, severity},
                                          tr("%1: %2 wounds").arg(qs(name), wt::nameOf(severity)),
                                          QStringLiteral("setWound%1-%2-").arg(column).arg(i), 99),
                                i + 1, column, Qt::AlignHCenter);
            }
            QComboBox* presence = compactCombo(nameFor(QStringLiteral("setPresence%1-").arg(i)), qs(name), 9);
            for (const Presence each : {Presence::Present, Presence::Away, Presence::Dead})
                presence->addItem(nameOf(each));
            presence->setCurrentIndex(
                watch({Target::Presence, m_side, 0, name}, [presence] { return presence->currentIndex(); }));
            grid->addWidget(presence, i + 1, 7);
        }
        return grid;
    }

    const Seat& m_seat;
    int m_side;
    QComboBox* m_intent;
    QComboBox* m_commander;
    std::vector<std::pair<Setting, std::function<std::optional<int>()>>> m_fields;
};

} // namespace

void askForRuling(const Seat& seat, RulingKind kind, QWidget* parent)
{
    const bool isOverride = kind == RulingKind::Override;
    auto* dialog = new FormDialog(nameOf(kind), SideForm::tr("Apply"), parent);
    const QString question = isOverride ? SideForm::tr("Reason") : SideForm::tr("What happens");
    auto* text = named(new TextField, "rulingText", question);
    text->setPlaceholderText(isOverride ? SideForm::tr("For your log. The players see the change, but not the reason")
                                        : SideForm::tr("For the log, which the players can read"));
    dialog->form()->addRow(question, text);
    std::vector<const SideForm*> forms;
    if (seat.state().mustered) {
        const std::array made{new SideForm(seat, 0), new SideForm(seat, 1)};
        forms.assign(made.begin(), made.end());
        dialog->form()->addRow(row({{made[0], 1}, {made[1], 1}}, 24));
    }
    dialog->onSubmit([=, &seat] {
        Ruling ruling{.kind = kind, .text = text->text().toStdString()};
        for (const SideForm* form : forms)
            form->addChangesTo(ruling);
        if (ruling == Ruling{.kind = kind})
            throw Error(SideForm::tr("Say what happens, or change something."));
        seat.submit([&](Umpire& umpire) { umpire.rule(ruling); });
    });
    text->setFocus();
    dialog->open();
}

} // namespace wt::pitched
