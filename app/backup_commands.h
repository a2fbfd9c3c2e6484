#pragma once

#include "app/commands.h"

namespace wt {

class Document;
class FileError;

Command backupCommand();
Command restoreCommand();

/// For a command that is about to write. Failing to make the backup is only a warning.
void backUpIfDue(const Document& document);
/// A line on the newest good backup, to follow the message of an error that calls for one. Otherwise nothing.
QString adviceFor(const FileError& error);

} // namespace wt
