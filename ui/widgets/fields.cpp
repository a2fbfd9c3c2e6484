#include "ui/widgets/fields.h"

#include "core/base/text.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>
#include <QToolTip>

namespace wt {

TextField::TextField(QWidget* parent) : QLineEdit(parent) {}

void TextField::display(const QString& text)
{
    m_held = text;
    if (isModified() || this->text() == text)
        return;
    setText(text);
    if (hasFocus())
        selectAll();
    else
        setCursorPosition(0);
}

bool TextField::commit()
{
    if (!isModified())
        return true;
    const QString typed = text().trimmed();
    if (const QString why = objection(typed); !why.isEmpty()) {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainTip(why), this);
        selectAll();
        return false;
    }
    // Also empties the field's own undo history, so that Ctrl+Z now reaches the campaign's.
    setText(typed);
    if (std::exchange(m_held, typed) != typed)
        emit committed(typed);
    return true;
}

QString TextField::objection(const QString&) const
{
    return {};
}

bool TextField::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && !isModified()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    return QLineEdit::event(event);
}

void TextField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && isModified())
        setText(m_held);
    else if ((event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) || commit())
        QLineEdit::keyPressEvent(event);
}

void TextField::focusOutEvent(QFocusEvent* event)
{
    if (event->reason() != Qt::PopupFocusReason && !commit())
        setText(m_held);
    QLineEdit::focusOutEvent(event);
}

NumberField::NumberField(int least, int most, QWidget* parent) : TextField(parent), m_least(least), m_most(most)
{
    setAlignment(Qt::AlignCenter);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void NumberField::setRange(int least, int most)
{
    m_least = least;
    m_most = most;
}

std::optional<int> NumberField::value() const
{
    const std::optional<qint64> typed = parseWholeNumber(text());
    return typed && *typed >= m_least && *typed <= m_most ? std::optional(static_cast<int>(*typed)) : std::nullopt;
}

void NumberField::setValue(std::optional<int> value)
{
    display(value ? number(*value) : QString());
}

QSize NumberField::sizeHint() const
{
    const int digits = fontMetrics().horizontalAdvance(number(std::max(m_most, 99)));
    return {digits + scaled(26), TextField::sizeHint().height()};
}

QString NumberField::objection(const QString& text) const
{
    return text.isEmpty() || value()
               ? QString()
               : tr("“%1” is not a whole number from %2 to %3.").arg(text, number(m_least), number(m_most));
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    const int step = event->key() == Qt::Key_Up ? 1 : event->key() == Qt::Key_Down ? -1 : 0;
    if (step == 0 || isReadOnly()) {
        TextField::keyPressEvent(event);
        return;
    }
    setText(number(std::clamp(value().value_or(0) + step, m_least, m_most)));
    setModified(true);
    commit();
}

RatingField::RatingField(QWidget* parent) : TextField(parent)
{
    setAlignment(Qt::AlignCenter);
    setFixedWidth(scaled(60));
}

std::optional<bw::Rating> RatingField::value() const
{
    return bw::parseRating(text().toStdString());
}

void RatingField::setValue(std::optional<bw::Rating> value)
{
    display(value ? qs(toString(*value)) : QString());
}

QString RatingField::objection(const QString& text) const
{
    return text.isEmpty() || value()
               ? QString()
               : tr("“%1” is not a shade (B, G or W) and an exponent, such as B4. Add ! for open-ended.").arg(text);
}

DiceField::DiceField(QWidget* parent) : TextField(parent)
{
    setAlignment(Qt::AlignCenter);
    setFixedWidth(scaled(84));
}

std::optional<sifrp::Pool> DiceField::value() const
{
    return sifrp::parsePool(text().toStdString());
}

void DiceField::setValue(const sifrp::Pool& value)
{
    display(qs(toString(value)));
}

QString DiceField::objection(const QString& text) const
{
    return text.isEmpty() || value() ? QString() : tr("“%1” is not a pool of dice, such as 4D or 4D+1B+2.").arg(text);
}

} // namespace wt
