#include "ui/dialogs/cue_dialog.h"

#include "ui/table/ball_painter.h"
#include "ui/table/cue_painter.h"
#include "ui/table/table_painter.h"
#include "ui/theme.h"
#include "ui/widgets.h"

#include <QButtonGroup>
#include <QRadioButton>
#include <QVBoxLayout>

namespace snooker {
namespace {

class CuePreview : public QWidget {
public:
    CuePreview(const Settings& settings, CueDialog::Owner owner)
        : m_settings(settings), m_owner(std::move(owner))
    {
        setMinimumSize(620, 64);
        connect(&settings, &Settings::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const Camera camera = overheadCamera(size(), {-cueLength / 2, 0}, width() / (cueLength + 0.2));
        const Easel easel(painter, camera);
        theme::drawPanel(painter, rect(), colourOf(m_settings.preferences().cloth));
        paintBall(painter, toPoint(*camera.project({})), ballRadius * camera.scaleAt({}),
                  {.colour = colourOf(Ball::White)});
        paintCue(easel, {.colour = m_settings.cueOf(m_owner.name, m_owner.seat)});
    }

private:
    const Settings& m_settings;
    CueDialog::Owner m_owner;
};

} // namespace

CueDialog::CueDialog(QWidget* parent, Settings& settings, const std::vector<Owner>& owners)
    : Dialog(parent, tr("Cue"))
{
    for (const Owner& owner : owners) {
        auto* row = new QHBoxLayout;
        row->setSpacing(18);
        row->addWidget(makeLabel(Words::person(owner.name), "accent"), 1);
        auto* group = new QButtonGroup(this);
        for (const CueColour colour : allOf<CueColour>()) {
            auto* button = new QRadioButton(Words::of(colour));
            button->setAccessibleName(owner.name + ": " + button->text());
            button->setChecked(colour == settings.cueOf(owner.name, owner.seat));
            connect(button, &QRadioButton::clicked, this,
                    [&settings, owner, colour] { settings.setCue(owner.name, owner.seat, colour); });
            group->addButton(button);
            row->addWidget(button);
        }
        body()->addLayout(row);
        body()->addWidget(new CuePreview(settings, owner));
        body()->addSpacing(6);
    }
    addChoice(dismiss());
}

} // namespace snooker
