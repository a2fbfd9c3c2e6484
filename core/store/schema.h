#pragma once

#include <QJsonObject>
#include <QStringList>

#include <functional>
#include <map>

namespace wt {

class Database;

/// Takes a file from one version to the next. Once released, it is never changed.
struct Migration {
    using Rewrite = std::function<void(QJsonObject& body)>;

    QStringList statements;
    /// For the bodies of a table's rows, those in the undo history included.
    std::map<QString, Rewrite> rewrites;
};
using Migrations = QList<Migration>;

/// The first makes version 1 of an empty database.
const Migrations& migrations();

/// Runs those steps that the database has not had. The caller makes one transaction of it.
void migrate(Database& database, const Migrations& steps);

/// Throws FileError, with the file untouched, unless it is a campaign in exactly the format of one of our versions.
int verifiedVersion(Database& database, const Migrations& steps);

} // namespace wt
