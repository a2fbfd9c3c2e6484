#include "ui/chronicle/filter_panel.h"

#include "core/report/subjects.h"
#include "ui/chronicle/day_field.h"
#include "ui/widgets/editors.h"

#include <QCheckBox>

namespace wt {
namespace {

constexpr int usualDays = 30;

template <class T>
void offer(Picker* picker, const Campaign& campaign, const Change* change, const QString& any)
{
    if (change && !change->touches<T>())
        return;
    Picker::Choices choices = Picker::Choices::among(campaign.all<T>(), any);
    if constexpr (std::is_same_v<T, Battle>) {
        std::reverse(choices.names.begin() + 1, choices.names.end());
        std::reverse(choices.ids.begin() + 1, choices.ids.end());
    }
    picker->display(choices, picker->currentId());
}

} // namespace

FilterPanel::FilterPanel(const Document& document)
    : m_document(document), m_other(named(new ElidingButton, "otherFilter", {})),
      m_when(named(new QComboBox, "whenFilter", tr("When"))), m_from(new DayField("from", tr("From"))),
      m_to(new DayField("to", tr("To"))), m_dates(boxed(column({m_from, new Label(tr("to"), Tone::Muted), m_to}, 2))),
      m_bookkeeping(named(new QCheckBox(tr("Bookkeeping too")), "bookkeeping", tr("Bookkeeping too")))
{
    QBoxLayout* all = column({Label::caption(tr("About"))}, 6);
    const std::array names{"factionFilter", "armyFilter", "leaderFilter", "placeFilter", "battleFilter"};
    const std::array spoken{tr("Faction"), tr("Army"), tr("Leader"), tr("Place"), tr("Battle")};
    for (std::size_t i = 0; i < m_pickers.size(); ++i) {
        all->addWidget(m_pickers[i] = named(new Picker, names[i], spoken[i]));
        connect(m_pickers[i], &Picker::picked, this, &FilterPanel::changed);
    }
    m_other->hide();
    m_when->addItems({tr("The whole war"), tr("Since the last game night"), tr("Between two dates")});
    m_when->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_bookkeeping->setToolTip(tr("Corrected names, changed numbers and the like."));
    QPushButton* everything = button(tr("Show everything"), "resetFilters");
    all->addWidget(m_other);
    all->addSpacing(scaled(8));
    all->addLayout(column({Label::caption(tr("When")), m_when, m_dates}, 6));
    all->addSpacing(scaled(8));
    all->addLayout(column({m_bookkeeping, everything, stretch}, 10));
    fill(this, all, 12, 12);
    setFixedWidth(scaled(232));
    showWhen();

    connect(m_other, &QPushButton::clicked, this, [this] {
        m_otherId = 0;
        m_other->hide();
        emit changed();
    });
    connect(m_when, &QComboBox::activated, this, [this] {
        showWhen();
        emit changed();
    });
    connect(everything, &QPushButton::clicked, this, [this] {
        reset();
        emit changed();
    });
    connect(m_from, &DayField::picked, this, &FilterPanel::changed);
    connect(m_to, &DayField::picked, this, &FilterPanel::changed);
    connect(m_bookkeeping, &QCheckBox::clicked, this, &FilterPanel::changed);
}

void FilterPanel::refresh(const Change* change)
{
    const Campaign& campaign = m_document.campaign();
    offer<Faction>(m_pickers[0], campaign, change, tr("Any faction"));
    offer<Army>(m_pickers[1], campaign, change, tr("Any army"));
    offer<Leader>(m_pickers[2], campaign, change, tr("Any leader"));
    offer<Place>(m_pickers[3], campaign, change, tr("Any place"));
    offer<Battle>(m_pickers[4], campaign, change, tr("Any battle"));
    const bool isSet = m_when->currentIndex() == Between;
    m_from->display(campaign.calendar(), isSet ? m_from->day() : campaign.today() - usualDays);
    m_to->display(campaign.calendar(), isSet ? m_to->day() : campaign.today());
}

EntryFilter FilterPanel::filter() const
{
    EntryFilter filter{.bookkeeping = m_bookkeeping->isChecked()};
    for (const qint64 subject : subjects())
        filter.circles.push_back(circleOf(m_document.campaign(), subject));
    if (m_when->currentIndex() == Between) {
        filter.from = std::min(m_from->day(), m_to->day());
        filter.to = std::max(m_from->day(), m_to->day());
    } else if (m_when->currentIndex() == SinceGameNight) {
        if (const std::vector<Entry> nights = m_document.store().chronicle().gameNights(); !nights.empty()) {
            filter.from = nights.front().day;
            filter.after = {nights.front().id.value - 1};
        }
    }
    return filter;
}

std::vector<qint64> FilterPanel::subjects() const
{
    std::vector<qint64> ids{m_otherId};
    for (const Picker* picker : m_pickers)
        ids.push_back(picker->currentId());
    std::erase(ids, 0);
    return ids;
}

void FilterPanel::reset()
{
    for (Picker* picker : m_pickers)
        picker->setCurrentIndex(0);
    m_otherId = 0;
    m_other->hide();
    m_when->setCurrentIndex(Always);
    m_bookkeeping->setChecked(false);
    showWhen();
}

void FilterPanel::narrowTo(qint64 subject)
{
    if (std::ranges::any_of(m_pickers, [&](Picker* picker) { return picker->select(subject); }))
        return;
    // The last word on something that is gone starts with its name.
    const std::vector<Entry> last =
        m_document.store().chronicle().entries({.circles = {{subject}}, .bookkeeping = true}, 1);
    const QString name = subjectOf(m_document.campaign(), subject)
                             .value_or(Subject{{}, last.empty() ? QString() : last[0].phrase.args.value(0)})
                             .name;
    m_otherId = subject;
    m_other->setText(noMnemonic(tr("× Only %1").arg(name)));
    m_other->show();
    showBookkeeping();
}

void FilterPanel::endOn(Day day)
{
    m_from->display(m_document.campaign().calendar(), day - usualDays);
    m_to->display(m_document.campaign().calendar(), day);
    m_when->setCurrentIndex(Between);
    showWhen();
}

void FilterPanel::showBookkeeping()
{
    m_bookkeeping->setChecked(true);
}

void FilterPanel::showWhen()
{
    m_dates->setVisible(m_when->currentIndex() == Between);
}

} // namespace wt
