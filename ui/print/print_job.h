#pragma once

#include "core/document/document.h"
#include "core/report/paper/dossier.h"
#include "ui/map/paint/backdrop.h"
#include "ui/print/army_pages.h"

namespace wt::paper {

enum class Kind { Sheet, Cards, Army, Reference, Report, Map };

/// What to print.
struct Job {
    Kind kind = Kind::Sheet;
    /// An army or a battle. With none: a blank sheet, the action cards, every army, or the latest battle.
    qint64 subject = 0;
    std::optional<int> side; ///< Of a sheet's battle. With none, the players' side, or else the first.
    QString system;          ///< Empty for the campaign's usual. A battle has its own.
    bool backs = false;
};

/// What it is printed from. It must not outlive its document.
struct Sources {
    /// With no document there are only blanks.
    Sources(const Document* document, Reader reader);

    Dossier dossier;
    PictureSource pictures;
    /// The map's picture. Unless it is replaced, it decodes that at each call.
    std::function<Backdrop()> backdrop;
};

QString nameOf(Kind kind);
bool needsCampaign(Kind kind);
/// Throws Error.
Booklet compose(const Job& job, const Sources& sources, const QPageSize& size);
Booklet composeText(const QString& title, const QString& markdown, const QPageSize& size);

} // namespace wt::paper
