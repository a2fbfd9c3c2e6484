#pragma once

#include "core/campaign/campaign.h"

/// What entries are about, known by id alone.
namespace wt {

struct Subject {
    QString kind; ///< "Army", in the user's language.
    QString name;
};

/// Nothing for what is gone.
std::optional<Subject> subjectOf(const Campaign& campaign, qint64 id);
/// The army that this one has become part of, or else the same id.
qint64 heirOf(const Campaign& campaign, qint64 id);
/// The thing, its battles and all that belongs to it: the subjects whose entries tell its past.
std::vector<qint64> circleOf(const Campaign& campaign, qint64 id);
/// The first battle among an entry's subjects, if there is one.
const Battle* battleAmong(const Campaign& campaign, const std::vector<qint64>& subjects);

} // namespace wt
