#pragma once

#include <QColor>

/// The map is one sheet of parchment in either theme.
namespace wt::inks {

inline constexpr QColor text{0x2a, 0x24, 0x19};
inline constexpr QColor faint{0x66, 0x56, 0x38};
inline constexpr QColor paper{0xf4, 0xeb, 0xd2};
inline constexpr QColor land{0xe7, 0xda, 0xb6};
inline constexpr QColor sea{0x9f, 0xbd, 0xc2};
inline constexpr QColor shallows{0xb4, 0xcd, 0xcc};
inline constexpr QColor coast{0x5c, 0x74, 0x76};
inline constexpr QColor road{0x85, 0x6f, 0x48};
inline constexpr QColor seaLane{0x3d, 0x66, 0x7e};
inline constexpr QColor alarm{0xb3, 0x2d, 0x1c};
inline constexpr QColor chosen{0xf2, 0xb6, 0x2c};

} // namespace wt::inks
