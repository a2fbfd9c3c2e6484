#pragma once

#include "core/systems/counsel.h"
#include "core/systems/engine/engine_json.h"
#include "core/systems/engine/unattended.h"
#include "core/systems/play_aids.h"
#include "core/systems/system.h"

namespace wt::engine {

/// The words of a saying. %1 to %9 are its blanks, and %n counts by its last.
struct Wording {
    const char* id;
    const char* text; ///< Marked for translation in the context "Sayings".
    LineKind kind = LineKind::Plain;
};

/// A number or a state that an override can set.
struct Dial {
    std::string key;   ///< "company/0/disposition"
    const char* label; ///< The id of a wording.
    std::string owner;
    int side = nobody;
    int least = 0;
    int most = 0;
    int value = 0;
    std::vector<const char*> choices; ///< The ids of its values, if it is not a plain number.
};

/// Lists the dials of a battle, and turns those that it is asked to.
class Dials {
public:
    explicit Dials(std::span<const Setting> settings = {}) : m_settings(settings) {}

    /// For the dials that follow.
    void of(const std::string& key, const std::string& owner, int side);
    void add(const char* label, int& value, int least, int most, std::vector<const char*> choices = {});
    void add(const char* label, bool& value);
    template <json::HasIds Enum>
    void add(const char* label, Enum& value)
    {
        constexpr auto ids = idsOf(Enum{});
        int index = static_cast<int>(value);
        add(label, index, 0, std::ssize(ids) - 1, {ids.begin(), ids.end()});
        value = static_cast<Enum>(index);
    }

    std::vector<Dial> all;

private:
    std::span<const Setting> m_settings;
    Dial m_group{};
};

/// Whose secrets a reader may know.
struct Veil {
    const Campaign& campaign;
    std::array<bool, 2> own{};
    std::optional<int> scripter; ///< The side whose player has the laptop.

    /// A leader's name, or "A stranger".
    std::string nameOf(const Host& host, const std::string& leader) const;
    bool isOpenBook(const Hosts& sides, int side, const std::string& leader) const;
};

/// What a battle file calls a kind of step.
struct StageSpec {
    const char* id;
    bool isRoutine = false; ///< A file may leave it out, and it is then played as suggested.
    bool isKept = false;    ///< Its orders are scripts, which outlast a retake.
    bool isRestful = false; ///< The calendar may run while it is due.
};

/// All that the engine asks of a system. `RulebookOf` answers what follows from the rules alone.
class Rulebook {
public:
    virtual ~Rulebook() = default;

    virtual QString id() const = 0;
    virtual QString name() const = 0;
    virtual QString suits() const = 0;
    virtual std::span<const Wording> wordings() const = 0;
    virtual std::span<const StageSpec> stages() const = 0;
    virtual Needs needs() const = 0;
    virtual QString reference(const Settings& settings) const = 0;

    /// Brings the terms up to date with the sides of `now`. With no `before`, it makes them anew.
    virtual void arrange(const Campaign& campaign, const Battle& battle, const Footing* before, bool begun,
                         Footing& now) const = 0;
    /// Fills in what a battle file has left out of its terms.
    virtual void complete(Footing& footing) const = 0;
    /// Keeps in the campaign those ratings that the GM has changed in the terms.
    virtual void remember(Draft& draft, const Footing& before, const Footing& now) const = 0;
    virtual void turn(Position& position, Dials& dials) const = 0;
    virtual Verdict verdict(const Position& position) const = 0;

    // Each builds its result anew from what may be told.
    virtual Boxed termsFor(const Veil& veil, const Footing& footing) const = 0;
    virtual Boxed stateFor(const Veil& veil, const Position& position) const = 0;
    virtual Boxed ordersFor(const Veil&, const Position&, const Boxed&) const { return {}; }

    /// "Disposition", and what each side has of it.
    virtual QString strengthName() const = 0;
    virtual std::array<int, 2> strength(const Position& position) const = 0;
    /// "Volley 3", counting from 1.
    virtual QString turnName(int turn) const = 0;
    /// "Volleys"
    virtual QString turnsName() const = 0;
    /// "Exchange 2"
    virtual QString describe(const Position& position) const = 0;
    /// The figures that sum up a battle that is over.
    virtual std::vector<Fact> figures(const Position& position) const = 0;
    virtual Grid muster(const Position& position) const = 0;
    /// What `wartable resolve` prints of a state.
    virtual QJsonObject results(const Position& position) const = 0;

    /// Whether that roll, if it has no target, is made against the other side's.
    virtual bool mayBeContested(const Call&) const { return true; }
    /// The cards of a system with scripts, and what `wartable advise` prints for it.
    virtual QStringList cards() const { return {}; }
    virtual QJsonObject advice(const Position&, int, Temperament, Generator&) const { return {}; }
    /// All of a prospect but its scenario and its steps.
    virtual Prospect outlook(const Position& position) const = 0;
    /// Its playouts throw Refusal.
    virtual council::Scenario scenario(const Position& position, const council::Commanders& commanders) const = 0;

    /// Throws an Error that names the key, or Refusal, for terms that the rules cannot work with.
    virtual void verify(const Footing& footing, const json::At& at) const = 0;
    virtual bool fits(const Position& position) const = 0;
    virtual bool fits(const Position& position, const Boxed& orders) const = 0;
    virtual Boxed opening(const Footing& footing) const = 0;
    virtual const Course& progress(const Boxed& state) const = 0;
    /// With those keys of `given` in place of the suggested ones.
    virtual Boxed suggest(const Position& position, const QJsonObject& given = {}, const json::At& at = {}) const = 0;
    /// The orders of automatic play.
    virtual Boxed improvise(const Position& position, Generator& generator, Tempers tempers) const = 0;
    virtual Boxed step(const Position& position, const Boxed& orders, Referee& referee) const = 0;
    /// Draws what follows from a change that no step made.
    virtual Boxed settle(const Position& position, Referee& referee) const = 0;
    virtual Boxed conclude(const Boxed& state, const std::optional<Outcome>& outcome) const = 0;
};

template <class Rules>
class RulebookOf : public Rulebook {
public:
    using Terms = typename Rules::Terms;
    using State = typename Rules::State;
    using Orders = typename Rules::Orders;

    static typename Rules::Setup setupOf(const Footing& footing) { return {footing.sides, footing.terms.as<Terms>()}; }
    static const Terms& termsOf(const Position& position) { return position.footing.terms.as<Terms>(); }
    static const State& stateOf(const Position& position) { return position.state.as<State>(); }

    /// The share of its strength that each side has lost.
    virtual std::array<double, 2> lostIn(const Terms& terms, const State& state) const = 0;
    /// Counts whom a simulated battle has hurt, between its first state and its last.
    virtual void countPerils(const Terms&, const State&, const State&, council::Tally&) const {}

    council::Scenario scenario(const Position& position, const council::Commanders& commanders) const override
    {
        return Unattended<Rules, RulebookOf>::scenario(
            *this, {position.sides(), termsOf(position), stateOf(position), commanders});
    }

    void verify(const Footing& footing, const json::At& at) const final
    {
        Rules::verify(footing.sides, footing.terms.as<Terms>(at));
    }
    bool fits(const Position& position) const final { return Rules::fits(termsOf(position), stateOf(position)); }
    bool fits(const Position& position, const Boxed& orders) const final
    {
        return Rules::fits(termsOf(position), stateOf(position), orders.as<Orders>());
    }
    Boxed opening(const Footing& footing) const final { return Boxed::of(Rules::opening(setupOf(footing))); }
    const Course& progress(const Boxed& state) const final { return state.as<State>().progress; }

    Boxed suggest(const Position& position, const QJsonObject& given, const json::At& at) const final
    {
        Orders orders;
        Rules::suggest(setupOf(position.footing), stateOf(position), orders);
        json::Codec<Orders>::read(given, orders, at);
        return Boxed::of(std::move(orders));
    }

    Boxed improvise(const Position& position, Generator& generator, Tempers tempers) const final
    {
        Orders orders;
        Rules::improvise(setupOf(position.footing), stateOf(position), tempers, orders, generator);
        return Boxed::of(std::move(orders));
    }

    Boxed step(const Position& position, const Boxed& orders, Referee& referee) const final
    {
        require(fits(position, orders), "engine.orders-unfit");
        State state = stateOf(position);
        Rules::step(setupOf(position.footing), state, orders.as<Orders>(), referee);
        return referee.waiting() ? Boxed() : Boxed::of(std::move(state));
    }

    Boxed settle(const Position& position, Referee& referee) const final
    {
        State state = stateOf(position);
        Rules::settle(setupOf(position.footing), state, referee);
        return Boxed::of(std::move(state));
    }

    Boxed conclude(const Boxed& state, const std::optional<Outcome>& outcome) const final
    {
        State ended = state.as<State>();
        ended.progress.outcome = outcome;
        return Boxed::of(std::move(ended));
    }
};

/// The `System` that plays by a rulebook, which must outlast it.
std::unique_ptr<System> systemFor(const Rulebook& rulebook);

} // namespace wt::engine
