#include "ui/widgets/waiting.h"

#include "ui/widgets/controls.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QElapsedTimer>
#include <QProgressBar>

#include <atomic>
#include <future>

namespace wt {
namespace {

class WaitingDialog : public QDialog {
public:
    WaitingDialog(QWidget* parent, const QString& title) : QDialog(parent->window()), m_bar(new QProgressBar)
    {
        setObjectName("waiting");
        setWindowTitle(title);
        setWindowModality(Qt::ApplicationModal);
        setBackgroundRole(QPalette::AlternateBase);
        setAutoFillBackground(true);
        m_bar->setTextVisible(false);
        m_bar->setAccessibleName(title);
        m_bar->setMinimumWidth(scaled(380));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        fill(this, column({Label::heading(title), m_bar, buttons}, 12), 20, 16);
        show();
    }

    void setShare(double share) { m_bar->setValue(qRound(share * 100)); }

private:
    QProgressBar* m_bar;
};

} // namespace

bool workInSteps(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work)
{
    constexpr int blink = 100;
    constexpr int frame = 16;
    std::optional<WaitingDialog> dialog;
    QElapsedTimer sincePaint;
    sincePaint.start();
    try {
        work([&](double share) {
            if (!sincePaint.hasExpired(dialog ? frame : blink))
                return;
            if (!dialog)
                dialog.emplace(parent, title);
            dialog->setShare(share);
            QApplication::processEvents();
            sincePaint.start();
            if (dialog->isHidden())
                throw Cancelled();
        });
        return true;
    } catch (const Cancelled&) {
        return false;
    }
}

bool awaitWork(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work)
{
    using namespace std::chrono_literals;
    std::atomic<double> done = 0;
    std::atomic<bool> isCancelled = false;
    // Its destructor waits, so the work never outlives what it refers to.
    std::future<void> future = std::async(std::launch::async, work, [&](double share) {
        done = share;
        if (isCancelled)
            throw Cancelled();
    });
    isCancelled = !workInSteps(parent, title, [&](const Progress& show) {
        while (future.wait_for(8ms) != std::future_status::ready)
            show(done);
        future.get();
    });
    return !isCancelled;
}

} // namespace wt
