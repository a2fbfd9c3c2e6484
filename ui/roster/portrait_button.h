#pragma once

#include "ui/common/binding.h"

namespace wt {

/// A leader's portrait. Pressing it offers to choose or remove the picture, and a picture file can be dropped on it.
class PortraitButton : public QPushButton {
    Q_OBJECT

public:
    explicit PortraitButton(Binding<Leader>& binding);

protected:
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void take(const QString& path);

    Binding<Leader>& m_binding;
};

} // namespace wt
