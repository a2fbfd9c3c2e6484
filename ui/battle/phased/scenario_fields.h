#pragma once

#include "core/rules/phased/scenario.h"
#include "ui/widgets/form.h"

/// The fields of each part of a scenario. `scenario` is what they offer to choose from.
namespace wt::phased {

QLayout* armiesFields(const Form<Scenario>& form);
QLayout* heroFields(const Form<Hero>& form);
QLayout* entryFields(const Form<Approach>& form, const Scenario& scenario, int index);
QLayout* entryFields(const Form<Modifier>& form, const Scenario& scenario, int index);
QLayout* entryFields(const Form<Reminder>& form, const Scenario& scenario, int index);
QLayout* entryFields(const Form<Reward>& form, const Scenario& scenario, int index);

} // namespace wt::phased
