#pragma once

#include "ui/widgets/controls.h"

#include <QTimer>

namespace wt {

/// A message that floats over the top of its parent, and never takes the focus. News fades; a failure waits.
class NoticeBar : public Panel {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent);

    void showFailure(const QString& message);
    void showNews(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void present(const QString& message, Tone tone);
    void place();

    Label* m_text;
    QTimer m_fade;
};

} // namespace wt
