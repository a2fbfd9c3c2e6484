#pragma once

#include "ui/common/view.h"

namespace wt {

/// One of the window's tabs. Its view is made when first opened.
struct ViewKind {
    QString id;
    QString title;
    View* (*make)(Workspace& workspace);
    /// Whether this is where the thing with that id is shown.
    bool (*shows)(const Campaign& campaign, qint64 id);
};

/// In the order of the tabs.
std::vector<ViewKind> viewKinds();

} // namespace wt
