#pragma once

#include "ui/battle/drag_source.h"
#include "ui/common/card_painter.h"

namespace wt {

/// The cards that can be scripted, side by side. Its keys are those of the ScriptRow being filled.
class Hand : public DragSource {
    Q_OBJECT

public:
    explicit Hand(QList<CardFace> cards, QWidget* parent = nullptr);

    int itemCount() const override { return static_cast<int>(m_cards.size()); }
    QRect itemRect(int item) const override;

protected:
    QPixmap pictureOf(int item) override;
    QString tipOf(int) const override { return {}; }
    void paintEvent(QPaintEvent* event) override;

private:
    QList<CardFace> m_cards;
};

/// The leaders who can be dropped on a card, each with a line on what they would roll.
class LeaderTray : public DragSource {
    Q_OBJECT

public:
    struct Token {
        QString name;
        QString detail;
        bool chosen = false;

        bool operator==(const Token&) const = default;
    };

    explicit LeaderTray(QWidget* parent = nullptr);

    void setTokens(const QList<Token>& tokens, const QColor& colour);
    const QList<Token>& tokens() const { return m_tokens; }
    int itemCount() const override { return static_cast<int>(m_tokens.size()); }
    QRect itemRect(int item) const override;

protected:
    QPixmap pictureOf(int item) override { return grab(itemRect(item)); }
    QString tipOf(int item) const override { return m_tokens[item].name + u'\n' + m_tokens[item].detail; }
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Token> m_tokens;
    QColor m_colour;
};

} // namespace wt
