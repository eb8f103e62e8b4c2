#include "ui/dialogs/match_options.h"

#include "ui/kit/widgets.h"

#include <QGridLayout>

namespace snooker {
namespace {

/// From the first to the last in steps.
std::vector<int> series(int first, int last, int step)
{
    std::vector<int> values;
    for (int value = first; value <= last; value += step) {
        values.push_back(value);
    }
    return values;
}

QWidget* plateOf(const QString& heading, QLayout* fields)
{
    auto* plate = new QFrame;
    setRole(plate, "plate");
    auto* column = new QVBoxLayout(plate);
    column->setContentsMargins(12, 7, 12, 10);
    column->setSpacing(2);
    column->addWidget(makeLabel(heading, "section"));
    column->addLayout(fields);
    fields->setSpacing(10);
    return plate;
}

} // namespace

template <typename Value, typename Values, typename Name>
QComboBox* MatchOptions::addOption(QHBoxLayout* plate, const QString& label, Value& value,
                                   const Values& values, Name name)
{
    auto* box = new QComboBox;
    box->setAccessibleName(label);
    setChoices(box, values, name);
    choose(box, value);
    value = chosen<Value>(box);
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, &value] {
        value = chosen<Value>(box);
        emit changed();
    });
    auto* field = new QVBoxLayout;
    field->setSpacing(2);
    field->addWidget(makeLabel(label, "small"));
    field->addWidget(box);
    plate->addLayout(field, 1);
    return box;
}

template <typename Enum>
QComboBox* MatchOptions::addOption(QHBoxLayout* plate, const QString& label, Enum& value)
{
    return addOption(plate, label, value, allOf<Enum>(), [](Enum each) { return Words::of(each); });
}

MatchOptions::MatchOptions(MatchSetup& setup) : m_setup(setup)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(7);
    const auto addPlate = [grid](const QString& heading, int row, int column, int span) {
        auto* fields = new QHBoxLayout;
        grid->addWidget(plateOf(heading, fields), row, column, 1, span);
        grid->setColumnStretch(column, 1);
        return fields;
    };

    QHBoxLayout* match = addPlate(tr("Match"), 0, 0, 2);
    makeVariable(Variable::Frames,
                 addOption(match, tr("Frames"), setup.bestOf, series(1, MatchSetup::maxFrames, 2), lengthOf));
    makeVariable(Variable::Reds, addOption(match, tr("Reds"), setup.rules.reds, std::array{15, 10, 6},
                                           [](int reds) { return QString::number(reds); }));
    makeVariable(Variable::MissRule, addOption(match, tr("Miss rule"), setup.rules.miss));
    makeVariable(
        Variable::ShotClock,
        addOption(match, tr("Shot clock"), setup.rules.shotClock, std::array{0, 15, 20, 30, 45, 60, 90},
                  [](int seconds) { return seconds == 0 ? tr("None") : tr("%1 seconds").arg(seconds); }));
    addPlayer(addPlate(tr("First player"), 1, 0, 1), setup.players[0]);
    addPlayer(addPlate(tr("Second player"), 1, 1, 1), setup.players[1]);
}

QString MatchOptions::lengthOf(int bestOf)
{
    return bestOf == 1 ? tr("One frame") : tr("Best of %1").arg(bestOf);
}

void MatchOptions::addPlayer(QHBoxLayout* plate, Player& player)
{
    makeVariable(
        Variable::HeadStart,
        addOption(plate, tr("Head start"), player.handicap, series(0, MatchSetup::maxHandicap, 7),
                  [](int points) { return points == 0 ? tr("None") : tr("%1 points").arg(points); }));
    if (player.computer) {
        addOption(plate, tr("Style"), player.computer->style);
    }
}

void MatchOptions::makeVariable(Variable variable, QComboBox* box)
{
    box->setPlaceholderText(tr("Set by the rules"));
    m_variables.push_back({variable, box, box->currentIndex()});
}

void MatchOptions::followGame()
{
    for (auto& [variable, box, row] : m_variables) {
        const QSignalBlocker quiet(box);
        row = box->currentIndex() < 0 ? row : box->currentIndex();
        box->setEnabled(m_setup.game().varies(variable));
        box->setCurrentIndex(m_setup.game().varies(variable) ? row : -1);
    }
}

} // namespace snooker
