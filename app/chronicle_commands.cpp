#include "app/chronicle_commands.h"

#include "core/document/document.h"

namespace wt {

void runSearch(const Invocation& invocation)
{
    const auto most = static_cast<int>(invocation.integer("limit", 1, Chronicle::all).value_or(Chronicle::all));
    Document document(invocation.operand(0));
    document.translateIndex();
    const QString sought = invocation.operands().mid(1).join(u' ');
    QString lines;
    for (const Hit& hit : document.store().chronicle().search(document.campaign(), sought, most))
        lines += hit.label + u'\t' + hit.title.simplified() + u'\t' + hit.detail.simplified() + u'\n';
    print(lines.toUtf8());
}

} // namespace wt
