#pragma once

class QWidget;

/// What the GM can do for the open campaign's file. Each throws Error.
namespace wt {

class Document;
class MainWindow;

enum class AfterCopy { Stay, GoOnInIt };

void askToSaveCopy(MainWindow& window, AfterCopy after = AfterCopy::Stay);
/// Every check that `wartable check` makes.
void checkCampaign(MainWindow& window);
/// False if the GM cancels, and then the import must not go ahead.
bool backUpBeforeImport(QWidget* parent, const Document& document);

} // namespace wt
