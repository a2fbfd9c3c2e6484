#pragma once

#include "core/dice/burning_wheel.h"
#include "core/dice/sifrp.h"

#include <QLineEdit>

#include <optional>

namespace wt {

/// A line that is edited in place. Enter, or leaving it, commits; Escape takes the typing back.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    explicit TextField(QWidget* parent = nullptr);

    /// Shows what the campaign holds, unless the user is in the middle of typing.
    void display(const QString& text);
    /// Commits any typing now. False if it had to be refused.
    bool commit();

signals:
    void committed(const QString& text);

protected:
    /// Why this text cannot be committed, or nothing.
    virtual QString objection(const QString& text) const;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QString m_held;
};

/// A whole number, in any usual spelling, or nothing. Up and Down step it.
class NumberField : public TextField {
    Q_OBJECT

public:
    NumberField(int least, int most, QWidget* parent = nullptr);

    void setRange(int least, int most);
    std::optional<int> value() const;
    void setValue(std::optional<int> value);
    QSize sizeHint() const override;

protected:
    QString objection(const QString& text) const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int m_least;
    int m_most;
};

/// A shade and an exponent, such as B4, or nothing.
class RatingField : public TextField {
    Q_OBJECT

public:
    explicit RatingField(QWidget* parent = nullptr);

    std::optional<bw::Rating> value() const;
    void setValue(std::optional<bw::Rating> value);

protected:
    QString objection(const QString& text) const override;
};

/// A pool such as 4D+1B, or nothing.
class DiceField : public TextField {
    Q_OBJECT

public:
    explicit DiceField(QWidget* parent = nullptr);

    std::optional<sifrp::Pool> value() const;
    void setValue(const sifrp::Pool& value);

protected:
    QString objection(const QString& text) const override;
};

} // namespace wt
