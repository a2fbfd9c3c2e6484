#pragma once

#include "core/systems/needs.h"
#include "ui/common/binding.h"

namespace wt {

/// The ratings that the campaign's battle systems keep for such a thing. Hidden while they keep none.
template <class T>
QWidget* ratingsEditor(Binding<T>& binding, const QString& suffix = {});

/// Shows a widget only while a system that the campaign uses has that need, or the thing has a use for it.
template <class T>
void showIfNeeded(Binding<T>& binding, QWidget* widget, bool Needs::* need,
                  const std::function<bool(const T&)>& isUsed);

} // namespace wt
