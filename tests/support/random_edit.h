#pragma once

#include "core/dice/generator.h"
#include "core/document/document.h"

namespace wt::test {

/// A roster edit, a new battle, or a move in an open one. It may be refused, and then changes nothing.
void randomEdit(Document& document, Generator& random);

} // namespace wt::test
