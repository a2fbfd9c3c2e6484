#pragma once

#include "core/base/error.h"
#include "core/document/document.h"

#include <QTemporaryDir>

namespace wt::test {

/// A real campaign file in a folder of its own.
class ScratchCampaign {
public:
    explicit ScratchCampaign(const Document::Edit& fill = {});

    QString path() const { return m_folder.filePath("Test.wartable"); }
    QString pathBeside(const QString& name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
};

/// The id of the thing with that name. Throws if there is none.
template <class T>
Id<T> idOf(const Campaign& campaign, const QString& name)
{
    const auto found = std::ranges::find(campaign.all<T>(), name, &T::name);
    if (found == campaign.all<T>().end())
        throw Error("Nothing is named " + name);
    return found->id;
}

/// The message of the Error that `work` throws, or nothing.
QString errorOf(const std::function<void()>& work);

struct Run {
    int status = -1;
    QString out;
    QString err;
};

/// Runs the real program, with no display.
Run wartable(const QStringList& arguments);

/// English plurals, English numbers, and failure on any Qt warning. Call it from `init()`.
void prepareTest();

} // namespace wt::test
