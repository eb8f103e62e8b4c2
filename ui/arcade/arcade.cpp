#include "ui/arcade/arcade.h"

#include "ui/arcade/arcade_dialog.h"
#include "ui/arcade/shark/shark_screen.h"
#include "ui/arcade/snake/snake_screen.h"

namespace snooker::arcade {

void Arcade::offer(QWidget* parent, const Services& services)
{
    (new ArcadeDialog(parent, services))->open();
}

void Arcade::start(Machine game, const Services& services)
{
    if (game == Machine::Snake) {
        services.navigator.showScreen(new SnakeScreen(services, shippedTour(), freshSeed()));
    } else {
        services.navigator.showScreen(new SharkScreen(services, freshSeed()));
    }
}

std::vector<HeroBoardDialog::ExtraPage> Arcade::heroPages(const Services& services)
{
    const auto pageOf = [&](Machine game) {
        return HeroBoardDialog::ExtraPage{
            titleOf(game), boardOf(game), {invitationTo(game), [=] { start(game, services); }}};
    };
    return {pageOf(Machine::Snake), pageOf(Machine::Shark)};
}

std::vector<HelpDialog::Topic> Arcade::helpTopics()
{
    return {
        {titleOf(Machine::Snake),
         {{tr("The aim"),
           tr("Gather the coins and strips that a level asks for, then reach its golden exit.")},
          {"← →", tr("Turn to the snake's own left or right. Two quick presses make a U-turn.")},
          {"↑ ↓", tr("Hold to go fast or slow. Orange tiles force you fast, and blue ones slow.")},
          {tr("The view"), tr("Drag, or press Page Up and Page Down, to tilt it. V looks from overhead.")},
          {tr("Coins"), tr("Each gives 10 times the multiplier, and a segment.")},
          {tr("Banknotes"), tr("Each gives 5 times the multiplier. A finished strip raises the multiplier "
                               "and adds a segment.")},
          {tr("Bullet curtains"), tr("The floor turns amber just before a volley. Get your head across "
                                     "between volleys; shots glance off your body.")},
          {tr("Crashes"), tr("A wall, a hole, a shot or your own body costs one of the level's three lives, "
                             "and resets your multiplier and length.")}}},
        {titleOf(Machine::Shark),
         {{tr("The aim"), tr("Eat all you can before your life runs out.")},
          {tr("Steering"), tr("The shark follows the pointer, or the arrow keys.")},
          {tr("Fish"), tr("The eight kinds give 1 to 8 points, and as much life, up to 100. The best are "
                          "rare, quick and shy.")},
          {tr("Bubbles"), tr("Each one that you touch costs 30 life. More and more of them rise as time "
                             "goes on.")}}}};
}

} // namespace snooker::arcade
