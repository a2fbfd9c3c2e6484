#pragma once

#include "core/report/annals.h"

/// A whole campaign as one JSON file, with its chronicle, battle records and pictures, and without its undo history.
namespace wt {

QByteArray exportCampaign(const Annals& annals, const std::function<QByteArray(const QString& key)>& picture);

bool isCampaignExport(const QJsonValue& file);
/// All that the file holds, as a draft of a new campaign. Throws an Error that names the key and the cause.
Draft readCampaignExport(const QJsonValue& file);

} // namespace wt
