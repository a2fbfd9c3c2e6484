#include "ui/help/pages.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/systems/systems.h"

#include <QRegularExpression>

namespace wt::help {
namespace {

QString textOf(const QString& file)
{
    return QString::fromUtf8(readFile(resourceOf(file)));
}

} // namespace

std::vector<Page> allPages(const Settings& settings)
{
    // The campaign's page is one of the rules, and like them it is translated.
    const QString campaign = "campaign";
    static const QRegularExpression listed(R"(^\| \[(.+?)\]\(docs/(.+?)\.md\))", QRegularExpression::MultilineOption);
    std::vector<Page> pages;
    const QString readme = textOf("README.md");
    for (const QRegularExpressionMatch& row : listed.globalMatch(readme)) {
        if (const QString name = row.captured(2); name != campaign)
            pages.push_back({Book::Manual, name, row.captured(1), textOf(name + ".md")});
    }
    for (const System* system : allSystems())
        pages.push_back({Book::Rules, rulesPageOf(system->id()), system->name(), system->reference(settings)});
    const QString language = languageOfWords();
    const QString rules = textOf(campaign + (language == u"en" ? QString() : u'_' + language) + ".md");
    pages.push_back({Book::Rules, campaign, rules.section(u'\n', 0, 0).section(u' ', 1).trimmed(), rules});
    return pages;
}

QString rulesPageOf(const QString& system)
{
    return "rules/" + system;
}

QString resourceOf(const QString& file)
{
    return ":/manual/" + file;
}

QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

} // namespace wt::help
