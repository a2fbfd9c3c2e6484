#pragma once

#include <QString>

namespace wt {

class Database;

/// Brings a new, empty database to the current format.
void createSchema(Database& database);

/// Throws Error, with the file untouched, unless it is a campaign in exactly our format.
void verifySchema(Database& database, const QString& path);

} // namespace wt
