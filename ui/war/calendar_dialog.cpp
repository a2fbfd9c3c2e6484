#include "core/campaign/war/settings_edits.h"
#include "ui/common/date_field.h"
#include "ui/war/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/form_dialog.h"

#include <QCheckBox>

namespace wt {
namespace {

class CalendarDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(CalendarDialog)

public:
    CalendarDialog(Workspace& workspace, QWidget* parent)
        : FormDialog(tr("The calendar"), tr("Apply"), parent), m_calendar(workspace.campaign().calendar()),
          m_today(new DateField(m_calendar, workspace.campaign().today(), "today")), m_months(column({}, 4)),
          m_length(new Label({}, Tone::Muted))
    {
        explain(
            tr("This only renames days. No time passes, and all that has happened stays as many days ago as it was."));
        auto* era = named(new TextField, "era", tr("Era"));
        era->setPlaceholderText(tr("Written after the year"));
        era->display(m_calendar.era);
        QPushButton* add = button(tr("Add a month"), "addMonth");
        connect(add, &QPushButton::clicked, this, [this] {
            m_calendar.months.push_back({tr("Month %1").arg(m_calendar.months.size() + 1)});
            listMonths();
        });
        QWidget* list = scrolling(boxed(column({m_months, stretch})));
        list->setMinimumSize(scaled(520), std::min(scaled(410), parentWidget()->height() - scaled(330)));
        form()->addRow(tr("Today is"), m_today);
        form()->addRow(era->accessibleName(), era);
        form()->addRow(list);
        form()->addRow(row({add, {m_length, 1}}));
        listMonths();
        onSubmit([=, this, &workspace] {
            m_calendar.era = era->text();
            workspace.document().edit([this](Draft& draft) { setCalendar(draft, m_calendar, m_today->date()); });
        });
    }

private:
    void listMonths()
    {
        clear(m_months);
        for (int i = 0; i < std::ssize(m_calendar.months); ++i)
            m_months->addWidget(boxed(lineFor(i)));
        summarise();
    }

    QLayout* lineFor(int i)
    {
        const Month& month = m_calendar.months[i];
        const QString index = QString::number(i);
        auto* name = named(new TextField, "monthName" + index, tr("Name of month %1").arg(i + 1));
        auto* days = named(new NumberField(1, Calendar::mostDaysInMonth), "monthDays" + index,
                           tr("Days in month %1").arg(i + 1));
        auto* winter = named(new QCheckBox(tr("Winter")), "monthWinter" + index, tr("Month %1 is winter").arg(i + 1));
        QPushButton* drop = button(tr("Remove"), "removeMonth" + index);
        name->display(month.name);
        days->setValue(month.days);
        winter->setChecked(month.winter);
        drop->setEnabled(m_calendar.months.size() > 1);
        const auto read = [=, this] {
            if (m_months->indexOf(name->parentWidget()) == i)
                m_calendar.months[i] = {name->text(), days->value().value_or(0), winter->isChecked()};
            summarise();
        };
        connect(name, &TextField::committed, this, read);
        connect(days, &TextField::committed, this, read);
        connect(winter, &QCheckBox::clicked, this, read);
        connect(drop, &QPushButton::clicked, this, [=, this] {
            const int today = m_today->date().month;
            m_calendar.months.erase(m_calendar.months.begin() + i);
            listMonths();
            m_today->setMonth(today > i ? today - 1 : today);
        });
        return row({{name, 1}, days, new Label(tr("days"), Tone::Muted), winter, drop});
    }

    void summarise()
    {
        QStringList names;
        for (const Month& month : m_calendar.months)
            names << month.name;
        m_today->setMonths(names);
        m_length->setText(tr("A year has %Ln day(s).", nullptr, m_calendar.daysInYear()));
    }

    Calendar m_calendar;
    DateField* m_today;
    QBoxLayout* m_months;
    Label* m_length;
};

} // namespace

void askForCalendar(Workspace& workspace, QWidget* parent)
{
    (new CalendarDialog(workspace, parent))->open();
}

} // namespace wt
