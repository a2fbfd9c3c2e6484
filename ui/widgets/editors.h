#pragma once

#include "ui/widgets/committing.h"
#include "ui/widgets/fields.h"

#include <QComboBox>
#include <QPlainTextEdit>

class QStringListModel;

namespace wt {

/// A heading that is edited in place. It looks like a field only under the pointer or with the focus.
class TitleField : public TextField {
    Q_OBJECT

public:
    explicit TitleField(qreal scale, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Paragraphs that are edited in place.
class NotesField : public Committing<QPlainTextEdit> {
    Q_OBJECT

public:
    explicit NotesField(QWidget* parent = nullptr);

    /// Shows what the campaign holds, unless the user is in the middle of typing.
    void display(const QString& text);
    QSize sizeHint() const override;

signals:
    void committed(const QString& text);

protected:
    void announce() override { emit committed(toPlainText()); }
};

/// Chooses one of thousands of things by name, and is cheap to refresh. Typing jumps to a name.
class Picker : public QComboBox {
    Q_OBJECT

public:
    struct Choices {
        QStringList names;
        QList<qint64> ids;

        void add(const QString& name, qint64 id)
        {
            names << name;
            ids << id;
        }

        /// `none` stands for the id 0.
        template <class Things>
        static Choices among(const Things& things, const QString& none)
        {
            Choices choices{{none}, {0}};
            for (const auto& thing : things)
                choices.add(thing.name, thing.id.value);
            return choices;
        }
    };

    explicit Picker(QWidget* parent = nullptr);

    void display(const Choices& choices, qint64 current);
    /// False, with nothing changed, if it is not among the choices.
    bool select(qint64 id);
    qint64 currentId() const { return m_ids.value(currentIndex()); }

signals:
    /// Only by the user.
    void picked(qint64 id);

private:
    QStringListModel* m_names;
    QList<qint64> m_ids;
};

} // namespace wt
