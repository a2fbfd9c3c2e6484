#pragma once

#include "core/dice/generator.h"

#include <QByteArray>

namespace wt::test {

/// The bytes with a few values changed, in their JSON or in one line that is JSON. Empty if it finds none.
QByteArray withJsonMutated(const QByteArray& bytes, Generator& random);

} // namespace wt::test
