#include "ui/hud/prompt.h"

#include "ui/kit/language.h"
#include "ui/kit/words.h"
#include "ui/render/theme.h"

#include <QPainter>
#include <QTextLayout>

#include <utility>

namespace snooker {
namespace {

/// Returns the height of the text.
double layOut(QTextLayout& layout, double width)
{
    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    return height;
}

} // namespace

Prompt::Tone Prompt::toneOf(const Ruling& ruling)
{
    if (ruling.foul) {
        return Tone::Foul;
    }
    return ruling.points > 0 ? Tone::Good : Tone::Plain;
}

Prompt::Prompt()
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    translated(this, [this] { setAccessibleName(tr("Referee")); });
}

void Prompt::setCall(const QString& call, Tone tone)
{
    m_call = call;
    m_tone = tone;
    changed();
}

void Prompt::setWarning(const QString& warning)
{
    if (std::exchange(m_warning, warning) != warning) {
        changed();
    }
}

void Prompt::setInstruction(const QString& instruction, bool urgent)
{
    m_urgent = urgent;
    if (std::exchange(m_instruction, instruction) != instruction) {
        changed();
    }
}

void Prompt::changed()
{
    setAccessibleDescription(Words::joined({m_call, m_warning, m_instruction}));
    update();
}

void Prompt::paintEvent(QPaintEvent* /*event*/)
{
    constexpr std::array tones{theme::text, theme::good, theme::bad, theme::sky};
    QTextLayout::FormatRange call{0, static_cast<int>(m_call.size()), {}};
    call.format.setForeground(tones[std::to_underlying(m_tone)]);
    QTextLayout::FormatRange warning{0, static_cast<int>(m_warning.size()), {}};
    warning.format.setForeground(theme::bad);
    QTextLayout layout;
    layout.setTextOption([] {
        QTextOption option;
        option.setTextDirection(Qt::LeftToRight);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        return option;
    }());

    // A line each if they fit, then run together, and only then smaller.
    const QString advice = Words::joined({m_warning, m_instruction});
    const QString stacked =
        m_call.isEmpty() || advice.isEmpty() ? m_call + advice : m_call + QChar::LineSeparator + advice;
    double textHeight = 0;
    const auto fits = [&](const QString& text, int pixels) {
        layout.setText(text);
        layout.setFont(theme::font(pixels));
        warning.start = static_cast<int>(text.size() - advice.size());
        layout.setFormats({call, warning});
        textHeight = layOut(layout, width());
        return textHeight <= height();
    };
    for (int pixels = height() / 3;
         pixels >= 9 && !fits(stacked, pixels) && !fits(accessibleDescription(), pixels);) {
        --pixels;
    }

    QPainter painter(this);
    painter.setPen(m_urgent ? theme::gold : theme::muted);
    layout.draw(&painter, {0, (height() - textHeight) / 2});
}

} // namespace snooker
