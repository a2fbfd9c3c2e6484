#include "core/rules/pitched/table_dice.h"

namespace wt::pitched {
namespace {

template <class AnyVolley>
auto& throwOf(AnyVolley& volley, const Request& request)
{
    if (request.roll == Roll::Steel)
        return volley[enemyOf(request.side)].rolled.steel;
    auto& rolled = volley[request.side].rolled;
    return request.roll == Roll::Attack ? rolled.attack : request.roll == Roll::Defence ? rolled.defence : rolled.test;
}

} // namespace

bw::Score TableDice::take(const Request& request, bw::Throw& thrown)
{
    const bool isKnown = request.lack == Lack::Nothing;
    if (!thrown.successes && isKnown && m_roller) {
        if (std::optional<Generator> generator = m_roller(request))
            thrown = bw::roll(request.pool(), *generator);
    }
    const bool answered = thrown.successes && (isKnown || request.roll > Roll::Steel);
    m_asked.push_back({request, answered});
    m_waiting = m_waiting || !answered;
    return {thrown.successes.value_or(0), thrown.ones};
}

bw::Throw& throwFor(Volley& volley, const Request& request)
{
    return throwOf(volley, request);
}

const bw::Throw& throwFor(const Volley& volley, const Request& request)
{
    return throwOf(volley, request);
}

} // namespace wt::pitched
