#pragma once

#include "core/document/document.h"
#include "ui/map/paint/backdrop.h"

#include <QObject>

namespace wt {

/// Decodes map pictures on another thread, one at a time: a large one takes seconds.
class BackdropLoader : public QObject {
    Q_OBJECT

public:
    explicit BackdropLoader(Document& document, QObject* parent = nullptr);

    /// Brings `backdrop` up to date with the campaign's picture.
    void follow();
    /// Makes that file the campaign's picture, if it is one.
    void import(const QString& path);
    void cancel();

signals:
    /// Null for none.
    void loaded(const wt::Backdrop& backdrop);
    void busyChanged(bool busy);
    void failed(const QString& message);

private:
    struct Result {
        QByteArray bytes;
        Backdrop backdrop;
        QString error;
    };

    void start(const std::function<QByteArray()>& read, const QString& name,
               const std::function<void(const Result&)>& then);
    void setBusy(bool busy);

    Document& m_document;
    QString m_key; ///< Of the picture that is shown, or on its way.
    int m_job = 0;
    bool m_isBusy = false;
};

} // namespace wt
