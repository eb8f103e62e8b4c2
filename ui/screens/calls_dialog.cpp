#include "ui/screens/calls_dialog.h"

#include "ui/kit/commentary.h"
#include "ui/kit/widgets.h"

#include <QGridLayout>

#include <ranges>

namespace snooker {
namespace {

struct PastCall {
    Caption caption;
    QString score;
};

std::vector<PastCall> lastCalls(const MatchSetup& setup, std::span<const Move> moves)
{
    constexpr std::size_t few = 8;
    std::vector<PastCall> past;
    for (; !moves.empty() && past.size() < few; moves = moves.first(moves.size() - 1)) {
        const QString score = Words::score(setup, moves.back().ruling.next.scores);
        const std::vector<Caption> captions = Commentary::captions(setup, moves);
        for (const Caption& caption : std::views::reverse(captions)) {
            past.push_back({caption, score});
        }
    }
    past.resize(std::min(few, past.size()));
    return past;
}

const char* roleOf(Caption::Tone tone)
{
    if (tone == Caption::Tone::Plain) {
        return nullptr;
    }
    return tone == Caption::Tone::Foul ? "warning" : "accent";
}

} // namespace

CallsDialog::CallsDialog(QWidget* parent, const MatchSetup& setup, std::span<const Move> moves)
    : Dialog(parent, tr("Last calls"))
{
    constexpr int widestHeadline = 200; // px. It may be a long name.
    const std::vector<PastCall> past = lastCalls(setup, moves);
    body()->addWidget(
        makeLabel(past.empty() ? tr("Nothing has been called yet.") : tr("The latest is first."), "note"));
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(20);
    grid->setColumnMinimumWidth(2, 430);
    grid->setColumnStretch(2, 1);
    for (int row = 0; const auto& [caption, score] : past) {
        const QString headline = fontMetrics().elidedText(caption.headline, Qt::ElideRight, widestHeadline);
        const QString blame = caption.offender.isEmpty() ? QString() : tr("By %1.").arg(caption.offender);
        for (int column = 0;
             QLabel* label : {makeLabel(score, "note"), makeLabel(headline, roleOf(caption.tone)),
                              makeLabel(Words::joined({blame, caption.detail}))}) {
            label->setWordWrap(column == 2);
            label->setAlignment(Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignTop);
            grid->addWidget(label, row, column++);
        }
        ++row;
    }
    body()->addLayout(grid);
    addChoice(dismiss());
}

} // namespace snooker
