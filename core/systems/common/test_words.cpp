#include "core/systems/common/test_words.h"

#include "core/base/text.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct TestWords {
    Q_DECLARE_TR_FUNCTIONS(TestWords)
};

QString namesOf(const std::vector<bw::Aid>& aids)
{
    QStringList names;
    for (const bw::Aid& aid : aids)
        names << qs(aid.name);
    return listed(names);
}

} // namespace

std::vector<Term> ownTermsOf(const bw::Test& test, const bw::OwnDice& own, bool isKnown, bool untrained, bool hasOb)
{
    std::vector<Term> all;
    const auto dice = [&](int amount, const QString& label, const QString& why) {
        if (amount != 0)
            all.push_back({signedNumber(amount) + u' ' + label, why, amount < 0});
    };
    if (isKnown) {
        const QString succeeds =
            TestWords::tr("A die succeeds on %1 or more.").arg(4 - static_cast<int>(own.rating.shade));
        const QString rating =
            qs(test.ability) + u' ' + qs(toString(bw::Rating{own.rating.shade, own.rating.exponent}));
        all.push_back(own.rating.open ? Term{TestWords::tr("%1, open-ended").arg(rating),
                                             succeeds + u' ' + TestWords::tr("Each 6 adds a die.")}
                                      : Term{rating, succeeds});
    }
    if (untrained)
        all.push_back(
            {TestWords::tr("untrained"),
             hasOb ? TestWords::tr("The base Ob is doubled.") : TestWords::tr("Successes are halved, rounding down."),
             true});
    dice(own.wounds, TestWords::tr("wounds"), TestWords::tr("Wounds come off the exponent."));
    dice(own.forks, TestWords::tr("FoRK (%1)").arg(namesOf(test.forks)),
         TestWords::tr("+1D each, or +2D from exponent 7."));
    dice(own.help, TestWords::tr("help (%1)").arg(namesOf(test.helpers)),
         TestWords::tr("+1D each, or +2D from exponent 5."));
    dice(own.persona, TestWords::tr("Persona"), TestWords::tr("+1D for each point."));
    dice(own.deeds, TestWords::tr("Deeds"), TestWords::tr("Each point adds the exponent again."));
    dice(own.bonus, TestWords::tr("bonus"), TestWords::tr("Other FoRKs, help and artha."));
    return all;
}

QString abilityOf(const bw::Test& test)
{
    return test.untrained ? TestWords::tr("%1 (untrained)").arg(qs(test.skill.empty() ? test.ability : test.skill))
                          : qs(test.ability);
}

} // namespace wt
