#pragma once

#include "core/document/annals_of.h"
#include "core/exchange/chronicle_export.h"
#include "ui/common/workspace.h"

class QPushButton;

/// The chronicle's ways out of the window.
namespace wt {

/// Has `use` read the annals. If their battles take long, it shows progress, and returns false if the GM cancels.
bool readAnnals(QWidget* parent, Annals annals, const std::function<void(const Annals&)>& use);

/// A button whose menu offers a web page and Markdown, each for the players and for the GM.
QPushButton* exportButton(const std::function<void(Reader, ExportFormat)>& run);

/// Asks where to, and writes what `make` gives, unless that is nothing.
void askToExport(Workspace& workspace, QWidget* parent, const QString& title, Reader reader, ExportFormat format,
                 const std::function<std::optional<QByteArray>()>& make);
/// Off the window's thread, with progress and Cancel.
void askToExportChronicle(Workspace& workspace, QWidget* parent, Reader reader, ExportFormat format, bool bookkeeping);
void askToExportBattle(Workspace& workspace, QWidget* parent, Reader reader, ExportFormat format, BattleId battle);
void copyLog(Workspace& workspace, Reader reader, BattleId battle);

} // namespace wt
