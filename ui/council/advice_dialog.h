#pragma once

#include "core/council/advice.h"
#include "ui/common/card_painter.h"

#include <functional>

class QWidget;

namespace wt {

struct AdviceRequest {
    QString side;
    QList<CardFace> cards;
    /// Runs on another thread, so it must own all that it reads. It may throw Error.
    std::function<std::vector<council::Advice>()> work;
    std::function<void(const council::Advice&)> use;
    /// Optional: what the cards alone do not say.
    std::function<QString(const council::Advice&)> remark;
};

/// Shows a few scripts, each with its reason and a button that lays it on the table.
void showAdvice(const AdviceRequest& request, QWidget* parent);

} // namespace wt
