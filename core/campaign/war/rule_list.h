#pragma once

#include "core/base/json.h"
#include "core/campaign/war_rules.h"

namespace wt {

enum class RuleForm { Switch, Whole, Factor, Share };

/// One member of WarRules: its key and limits in the file, and its line on the settings page.
struct Rule {
    json::Field field;
    RuleForm form;
    const char* untranslated;

    QString label() const;
    QJsonValue valueIn(const WarRules& rules) const;
};

struct RuleGroup {
    const char* untranslated;
    std::vector<Rule> rules;

    QString title() const;
};

const std::vector<RuleGroup>& allRules();

} // namespace wt
