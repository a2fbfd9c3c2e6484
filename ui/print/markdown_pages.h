#pragma once

#include "ui/paper/booklet.h"

namespace wt::paper {

/// The first heading is the title. HTML stays as typed, and no picture is fetched.
void addProse(Booklet& booklet, const QString& markdown, const Fact& aside);
/// The same, packed into two columns. A section with a wide table runs across both.
void addReference(Booklet& booklet, const QString& markdown, const Fact& aside);

} // namespace wt::paper
