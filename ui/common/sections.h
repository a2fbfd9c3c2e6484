#pragma once

#include "ui/common/binding.h"
#include "ui/widgets/form.h"

/// The parts of a page that shows things of the campaign.
namespace wt {

/// Turns to a thing that `add` has just made, with its name ready to be typed over.
void addAndName(Workspace& workspace, QWidget* from, const std::function<qint64(Draft&)>& add);

/// A panel with a heading, and perhaps a button beside that.
Panel* section(const QString& title, Cell content, QWidget* action = nullptr);

/// The players' notes beside the GM's.
template <class T>
QLayout* notesOf(Binding<T>& binding, const QString& suffix = {})
{
    return row({captioned(binding.notes(&Notes::players, "playersNotes" + suffix, NotesField::tr("For the players"))),
                captioned(binding.notes(&Notes::gm, "gmNotes" + suffix, NotesField::tr("For the GM alone")))},
               12);
}

/// Shows as many rows as there are things, and makes one only when it must.
template <class Row>
class RowPool {
public:
    /// `make` adds the row with that index to its layout.
    explicit RowPool(std::function<Row*(int)> make) : m_make(std::move(make)) {}

    template <class Things>
    void display(const Things& things)
    {
        for (int i = 0; i < std::max(std::ssize(things), std::ssize(m_rows)); ++i) {
            if (i == std::ssize(m_rows))
                mendTabOrder(m_rows.emplace_back(m_make(i)));
            if (i < std::ssize(things))
                m_rows[i]->display(things[i]);
            m_rows[i]->setVisible(i < std::ssize(things));
        }
    }

    Row* operator[](std::size_t index) const { return m_rows[index]; }

private:
    std::function<Row*(int)> m_make;
    std::vector<Row*> m_rows;
};

} // namespace wt
