#pragma once

#include "core/campaign/things.h"

namespace wt {

/// x, y, x, y... in tenths of the map's units.
using Outline = std::vector<int>;
inline constexpr double outlineGrain = 10;

struct Realm {
    QString colour;
    std::vector<Outline> loops;

    bool operator==(const Realm&) const = default;
};

/// The lie of the land, for the program to draw. A campaign keeps it as its map's picture. It holds no secret.
struct Chart {
    Point size;
    std::vector<Outline> shores; ///< Land is what lies inside an odd number of them.
    std::vector<Outline> rivers; ///< Around both banks.
    std::vector<Outline> borders;
    std::vector<Realm> realms;
    std::vector<std::vector<int>> heights; ///< Rows that cover the map evenly, from 0 to 100.

    static constexpr int seaLevel = 20;

    /// Nothing if the chart has no heights.
    std::optional<int> heightAt(Point point) const;
    bool operator==(const Chart&) const = default;
};

QByteArray encodeChart(const Chart& chart);
/// As opposed to an image.
bool isChart(const QByteArray& picture);
/// Throws Error.
Chart decodeChart(const QByteArray& picture);

} // namespace wt
