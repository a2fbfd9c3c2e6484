#include "ui/roster/abilities_editor.h"

#include "core/base/text.h"
#include "core/campaign/roster_abilities.h"
#include "ui/roster/page.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QGridLayout>
#include <QKeyEvent>
#include <QStringListModel>

namespace wt {
namespace {

constexpr int tilesInRow = 4;

struct AbilitiesEditor {
    Q_DECLARE_TR_FUNCTIONS(AbilitiesEditor)
};

class AbilityTile : public QWidget {
public:
    explicit AbilityTile(Binding<Leader>& binding)
        : m_binding(binding), m_rating(new RatingField), m_label(new Label), m_after(new Label({}, Tone::Bad))
    {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_rating->setFont(bodyFont(1, QFont::DemiBold));
        m_after->setToolTip(AbilitiesEditor::tr("After wounds"));
        fill(this, row({m_rating, m_label, m_after, stretch}));
        connect(m_rating, &TextField::committed, this, [this] {
            const std::optional<bw::Rating> rating = m_rating->value();
            m_binding.change([&, name = m_name](Leader& leader) {
                if (rating)
                    leader.abilities.set(name, *rating);
                else
                    leader.abilities.remove(name);
            });
        });
    }

    void display(const bw::Ability& ability)
    {
        m_name = ability.name;
        named(m_rating, "ability" + qs(m_name), qs(m_name))->setValue(ability.rating);
        m_label->setText(qs(m_name));
        const int lost =
            bw::ignoresWounds(m_name) ? 0 : tally(m_binding.find()->wounds).diceLost(ability.rating.exponent);
        m_after->setText(lost > 0 ? AbilitiesEditor::tr("now %1").arg(ability.rating.exponent - lost) : QString());
    }

private:
    Binding<Leader>& m_binding;
    RatingField* m_rating;
    Label* m_label;
    Label* m_after;
    std::string m_name;
};

/// Completes the name after the last comma.
class AbilityLine : public QLineEdit {
public:
    explicit AbilityLine(Binding<Leader>& binding)
        : m_binding(binding), m_names(new QStringListModel(this)), m_completer(new QCompleter(m_names, this))
    {
        setPlaceholderText(AbilitiesEditor::tr("Type abilities and press Enter: Command B4, Will 5, Steel G6"));
        m_completer->setWidget(this);
        m_completer->setCaseSensitivity(Qt::CaseInsensitive);
        connect(this, &QLineEdit::textEdited, this, &AbilityLine::offerNames);
        connect(this, &QLineEdit::returnPressed, this, &AbilityLine::learn);
        connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& name) {
            setText(text().chopped(m_completer->completionPrefix().size()) + name + u' ');
        });
    }

protected:
    void focusInEvent(QFocusEvent* event) override
    {
        if (event->reason() != Qt::PopupFocusReason)
            m_names->setStringList(abilityNames(m_binding.campaign()));
        QLineEdit::focusInEvent(event);
    }

    bool event(QEvent* event) override
    {
        const auto* key = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride
                              ? static_cast<QKeyEvent*>(event)
                              : nullptr;
        const bool picksName =
            key && m_completer->popup()->isVisible() &&
            (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter || key->key() == Qt::Key_Tab);
        const bool undoesEdit =
            key && text().isEmpty() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
        if (!picksName && !undoesEdit)
            return QLineEdit::event(event);
        event->ignore();
        return false;
    }

private:
    void offerNames()
    {
        QString begun = text().section(u',', -1);
        while (begun.startsWith(u' '))
            begun.remove(0, 1);
        m_completer->setCompletionPrefix(begun);
        if (begun.isEmpty() || m_completer->completionCount() == 0) {
            m_completer->popup()->hide();
            return;
        }
        m_completer->complete(QRect(0, 0, scaled(220), height()));
        m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
    }

    void learn()
    {
        const auto setAll = [this](Leader& leader) {
            for (const bw::Ability& ability : parseAbilities(text(), m_names->stringList()))
                leader.abilities.set(ability.name, ability.rating);
        };
        if (m_binding.change(setAll))
            setText({});
    }

    Binding<Leader>& m_binding;
    QStringListModel* m_names;
    QCompleter* m_completer;
};

} // namespace

QLayout* abilitiesEditor(Binding<Leader>& binding)
{
    auto* grid = new QGridLayout;
    grid->setSpacing(scaled(6));
    for (int i = 0; i < tilesInRow; ++i)
        grid->setColumnStretch(i, 1);
    const auto addTile = [grid, &binding](int index) {
        auto* tile = new AbilityTile(binding);
        grid->addWidget(tile, index / tilesInRow, index % tilesInRow);
        return tile;
    };
    binding.onDisplay([tiles = RowPool<AbilityTile>(addTile)](const Leader& leader) mutable {
        std::vector<bw::Ability> abilities = leader.abilities.all();
        std::ranges::stable_partition(abilities, bw::isStat, &bw::Ability::name);
        tiles.display(abilities);
    });
    return column({grid, named(new AbilityLine(binding), "newAbilities", AbilitiesEditor::tr("New abilities"))});
}

} // namespace wt
