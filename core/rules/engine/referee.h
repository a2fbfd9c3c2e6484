#pragma once

#include "core/dice/burning_wheel_odds.h"
#include "core/rules/common/tempers.h"
#include "core/rules/engine/roll.h"

#include <functional>

/// A system's `step` is a template over its referee, through which alone it meets chance and says what happened.
namespace wt::engine {

enum class Audience { All, Side, Gm };

constexpr auto idsOf(Audience)
{
    return std::array{"all", "side", "gm"};
}

/// One line of the log: a saying, or one of the step's rolls.
struct Note {
    Saying saying;
    int side = nobody;
    Audience audience = Audience::All;
    std::optional<int> roll;

    bool operator==(const Note&) const = default;
};

enum class Fate { Wounded, Taken, Killed };

constexpr auto idsOf(Fate)
{
    return std::array{"wounded", "taken", "killed"};
}

/// What befalls a leader. It outlasts the battle.
struct Harm {
    int side = 0;
    std::string leader;
    Fate fate = Fate::Wounded;
    bw::Severity severity = bw::Severity::Light;

    bool operator==(const Harm&) const = default;
};

struct Report {
    std::vector<Roll> rolls;
    std::vector<Note> notes;
    std::vector<Harm> harms;

    bool operator==(const Report&) const = default;
};

/// The referee of real play. It replays the answers so far, rolls what the program is asked to, and keeps the rest as
/// questions. A step that is `waiting` stops, and is run again when they are answered.
class Referee {
public:
    /// Gives the generator for a roll that the program should make now, and nothing for any other.
    using Roller = std::function<std::optional<Generator>(const Roll&)>;

    /// A roll in the making.
    class Ask {
    public:
        template <class... Words>
        void title(const Words&... words)
        {
            m_roll.title = say(("roll." + m_roll.answer.call.id).c_str(), words...);
        }
        template <class... Words>
        void term(const char* id, const Words&... words)
        {
            m_roll.terms.push_back(say(id, words...));
        }
        /// Notes where part of a pool came from, unless it is 0, and gives it back.
        template <class... Words>
        int add(int amount, const char* id, const Words&... words)
        {
            if (amount != 0)
                term(id, Signed{amount}, words...);
            return amount;
        }
        void lacks(Lack lack) { m_roll.lack = lack; }
        const std::vector<Saying>& terms() const { return m_roll.terms; }

    private:
        friend Referee;
        Roll m_roll;
        std::size_t m_place = 0;
    };

    /// `earlier` holds the answers. A program's throw is dropped if its pool is no longer the same.
    explicit Referee(std::vector<Roll> earlier = {}, Roller roller = {});
    /// For answers that come without their pools, as in a battle file.
    Referee(const std::vector<Answer>& answers, Roller roller);

    Ask ask(const char* id, int side, int index = 0, int other = 0) const;
    /// The one that the table has chosen for this test, or else `usual`.
    Tester testerFor(const Ask& ask, const Host& host, const Tester& usual) const;
    int roll(Ask& ask, Pool pool, std::optional<int> target = {});
    int roll(Ask& ask, const Tester& tester, int dice, std::optional<int> ob);
    /// Names the difficulty of a test that has been rolled.
    void earn(const Ask& ask, int ob);
    int unanswered() const { return m_unanswered; }
    bool waiting() const { return m_unanswered > 0; }

    template <class... Words>
    void tell(int side, const char* id, const Words&... words)
    {
        report.notes.push_back({say(id, words...), side});
    }
    /// For the GM, and for the players only if that side is theirs.
    template <class... Words>
    void confide(int side, const char* id, const Words&... words)
    {
        report.notes.push_back({say(id, words...), side, Audience::Side});
    }
    void harm(const Harm& harm) { report.harms.push_back(harm); }

    Report report;

private:
    const Roll* earlierOf(const Call& call) const;

    std::vector<Roll> m_earlier;
    Roller m_roller;
    bool m_knowsPools = true;
    int m_unanswered = 0;
};

/// The referee of simulation: one look-up for each pool, and a log that compiles to nothing.
class QuickReferee {
public:
    struct Ask {
        void title(const auto&...) {}
        void term(const auto&...) {}
        static int add(int amount, const auto&...) { return amount; }
        void lacks(Lack) {}
    };

    explicit QuickReferee(Generator& generator) : m_generator(generator) {}

    static Ask ask(const auto&...) { return {}; }
    static const Tester& testerFor(const Ask&, const Host&, const Tester& usual)
    {
        return usual; // NOLINT(bugprone-return-const-ref-from-parameter): it is always one of the Setup's.
    }
    template <class Dice>
    int roll(Ask&, const Dice& pool, std::optional<int> = {})
    {
        using bw::spreadOf, fs3::spreadOf, sifrp::spreadOf;
        return spreadOf(pool).draw(m_generator);
    }
    int roll(Ask& ask, const Tester& tester, int dice, std::optional<int>) { return roll(ask, tester.poolWith(dice)); }
    void earn(const Ask&, int) {}
    static constexpr int unanswered() { return 0; }
    static constexpr bool waiting() { return false; }
    void tell(const auto&...) {}
    void confide(const auto&...) {}
    void harm(const Harm& harm) { harms.push_back(harm); }

    std::vector<Harm> harms;

private:
    Generator& m_generator;
};

/// A battle that nobody can finish stops after so many turns.
inline constexpr int mostTurnsUnattended = 60;

/// Takes steps until the battle is over, or has gone on too long. `progress` gives its Course.
template <class Progress, class TakeStep>
void playOn(const Progress& progress, const TakeStep& takeStep)
{
    for (const int last = progress().turn + mostTurnsUnattended; !progress().outcome && progress().turn < last;)
        takeStep();
}

} // namespace wt::engine
