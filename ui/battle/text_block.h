#pragma once

#include "ui/widgets/controls.h"

namespace wt {

/// A paragraph that makes do with the room that it is given. An ordinary one would set its text again for every
/// width that a layout tries, which costs several times what all the rest of a volley does.
class TextBlock : public Label {
    Q_OBJECT

public:
    explicit TextBlock(Tone tone) : Label({}, tone)
    {
        setWordWrap(true);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    bool hasHeightForWidth() const override { return false; }
    int heightForWidth(int) const override { return -1; }
    QSize sizeHint() const override { return {0, 0}; }
    QSize minimumSizeHint() const override { return {0, 0}; }
};

} // namespace wt
