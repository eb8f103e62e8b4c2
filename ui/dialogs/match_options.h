#pragma once

#include "core/match/setup.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;

namespace snooker {

/// The finer choices of a match for two. It changes a set-up, which must outlive it.
class MatchOptions : public QWidget {
    Q_OBJECT

public:
    explicit MatchOptions(MatchSetup& setup);

    static QString lengthOf(int bestOf);

    /// Greys out what the set-up's game fixes. The player's choice is kept for another game.
    void followGame();

signals:
    void changed();

private:
    void addPlayer(QHBoxLayout* plate, Player& player);
    template <typename Value, typename Values, typename Name>
    QComboBox* addOption(QHBoxLayout* plate, const QString& label, Value& value, const Values& values,
                         Name name);
    template <typename Enum>
    QComboBox* addOption(QHBoxLayout* plate, const QString& label, Enum& value);
    /// A box that only some games offer.
    void makeVariable(Variable variable, QComboBox* box);

    struct VariableBox {
        Variable variable;
        QComboBox* box;
        int row; ///< The player's choice.
    };

    MatchSetup& m_setup;
    std::vector<VariableBox> m_variables;
};

} // namespace snooker
