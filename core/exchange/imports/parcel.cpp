#include "core/exchange/imports/parcel.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/exchange/campaign_export.h"
#include "core/exchange/foundry.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QLocale>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QScopeGuard>

#define ZLIB_CONST
#include <zlib.h>

namespace wt {
namespace {

struct Parcels {
    Q_DECLARE_TR_FUNCTIONS(Parcels)
};

QByteArray gunzipped(const QByteArray& packed)
{
    constexpr int withGzipHeader = 16 + MAX_WBITS;
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.constData()),
                    .avail_in = static_cast<uInt>(packed.size())};
    int status = inflateInit2(&stream, withGzipHeader);
    const auto release = qScopeGuard([&] { inflateEnd(&stream); });
    QByteArray bytes;
    QByteArray piece(1 << 20, Qt::Uninitialized);
    while (status == Z_OK) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
        bytes.append(piece.constData(), piece.size() - stream.avail_out);
        if (bytes.size() > mostImportBytes)
            throw Error(Parcels::tr("Unpacked, it is larger than the limit of %1.")
                            .arg(QLocale().formattedDataSize(mostImportBytes, 0)));
    }
    if (status != Z_STREAM_END)
        throw Error(Parcels::tr("It is packed with gzip, but cut short or damaged."));
    return bytes;
}

void readJson(Parcel& parcel, const QByteArray& bytes)
{
    const QJsonValue file = json::parse(bytes);
    const QStringList keys = file.toObject().keys();
    if (isCampaignExport(file)) {
        parcel.contents = readCampaignExport(file);
    } else if (keys.contains(u"wartable", Qt::CaseInsensitive)) {
        parcel.contents = parseBattleFile(bytes, QRandomGenerator::system()->generate());
        parcel.digest = QCryptographicHash::hash(json::compact(file), QCryptographicHash::Sha256).toHex();
    } else if (azgaar::isWorldJson(file)) {
        parcel.contents = azgaar::readWorldJson(file);
    } else if (isFoundryActor(file)) {
        parcel.contents = readFoundryActors(file);
    } else {
        throw Error(Parcels::tr("This JSON is not a world from Azgaar’s generator, a Foundry actor, a battle file or "
                                "a campaign export."));
    }
}

void readContents(Parcel& parcel, const QByteArray& bytes)
{
    static const QRegularExpression jsonStart(R"(^\x{feff}?\s*(\{\s*("|\}|$)|\[\s*([\[{\]]|$)))");
    if (bytes.startsWith("SQLite format 3"))
        throw Error(Parcels::tr("A campaign file is opened, not imported. To bring it into another, export it first."));
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        throw Error(Parcels::tr("Workbooks cannot be read. In your spreadsheet, use Save As and choose “CSV UTF-8”, "
                                "or copy the cells and paste them into War Table."));
    if (azgaar::isMapFile(bytes))
        parcel.contents = azgaar::readMapFile(bytes);
    else if (parcel.name.endsWith(u".json", Qt::CaseInsensitive) ||
             QString::fromUtf8(bytes.left(1000)).contains(jsonStart))
        readJson(parcel, bytes);
    else if (parcel.name.endsWith(u".map", Qt::CaseInsensitive))
        throw Error(Parcels::tr("This is not a map from Azgaar’s Fantasy Map Generator."));
    else
        parcel.contents = recogniseSheet(readCells(bytes));
}

} // namespace

Parcel parseParcel(const QByteArray& bytes, const QString& name)
{
    try {
        Parcel parcel{name};
        readContents(parcel, bytes.startsWith("\x1f\x8b") ? gunzipped(bytes) : bytes);
        return parcel;
    } catch (const Error& error) {
        throw Error(name + ": " + error.message());
    }
}

Parcel readParcel(const QString& path)
{
    const QFileInfo file(path);
    const bool isSheet = QStringList{"csv", "tsv", "txt"}.contains(file.suffix(), Qt::CaseInsensitive);
    return parseParcel(readFile(path, isSheet ? mostSheetBytes : mostImportBytes), file.fileName());
}

} // namespace wt
