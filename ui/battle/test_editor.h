#pragma once

#include "core/rules/common/forces.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QListWidget;

namespace wt {

class NumberField;
class RatingField;
class TextField;

/// Who tests what, with which FoRKs, helpers and artha.
class TestEditor : public QWidget {
    Q_OBJECT

public:
    using Learn = std::function<void(const std::string& leader, const QString& ability, bw::Rating rating)>;

    /// `test` names one of the actors.
    TestEditor(std::span<const force::Actor> actors, const bw::Test& test, force::NameList suited,
               force::NameList aids);

    /// For a test whose leader and ability the rules have fixed.
    void fixTester();
    /// Passes on any rating that was typed, and gives the test. Throws Error.
    bw::Test settle(const Learn& learn) const;

private:
    const force::Leader* leader() const;
    /// What is really rolled: the skill, or its root.
    std::string rolled() const;
    void showLeader(const bw::Test& test);
    void showAbility(const bw::Test& test);
    void showRating();

    std::vector<force::Leader> m_leaders;
    std::vector<force::Actor> m_actors; ///< Of those copies.
    force::NameList m_suited;
    force::NameList m_aids;
    QComboBox* m_leader;
    QComboBox* m_ability;
    RatingField* m_rating;
    QCheckBox* m_untrained;
    QComboBox* m_root;
    QListWidget* m_forks;
    QListWidget* m_helpers;
    TextField* m_stranger;
    NumberField* m_strangerExponent;
    NumberField* m_persona;
    NumberField* m_deeds;
    NumberField* m_other;
};

} // namespace wt
