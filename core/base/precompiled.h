#pragma once

// Only to make builds quick. Every file still includes what it uses.
#include <QCoreApplication>
#include <QHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>
#include <QMap>
#include <QObject>
#include <QSet>
#include <QStringList>

#include <algorithm>
#include <any>
#include <array>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <variant>
#include <vector>
