#pragma once

#include "ui/common/binding.h"

namespace wt {

/// A leader's abilities as tiles, over a line that takes several at once and completes their names.
QLayout* abilitiesEditor(Binding<Leader>& binding);

} // namespace wt
