#pragma once

#include "ui/shell/view.h"

namespace wt {

class BattlesView : public View {
    Q_OBJECT

public:
    using View::View;

protected:
    void refresh(const Change*) override {}
};

} // namespace wt
