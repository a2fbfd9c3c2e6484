#include "core/systems/engine/rulebook.h"

namespace wt::engine {

void Dials::of(const std::string& key, const std::string& owner, int side)
{
    m_group = {.key = key + '/', .owner = owner, .side = side};
}

void Dials::add(const char* label, int& value, int least, int most, std::vector<const char*> choices)
{
    const std::string key = m_group.key + label;
    for (const Setting& setting : m_settings) {
        if (setting.dial != key)
            continue;
        require(setting.value >= least && setting.value <= most, "engine.out-of-range", Keyword{label}, least, most);
        value = setting.value;
    }
    all.push_back({key, label, m_group.owner, m_group.side, least, most, value, std::move(choices)});
}

void Dials::add(const char* label, bool& value)
{
    int index = value ? 1 : 0;
    add(label, index, 0, 1, {"no", "yes"});
    value = index == 1;
}

} // namespace wt::engine
