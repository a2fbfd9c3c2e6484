#pragma once

#include "ui/common/binding.h"

namespace wt {

/// A leader's wounds, one to a line, with what they cost together.
Panel* woundsEditor(Binding<Leader>& binding);

} // namespace wt
