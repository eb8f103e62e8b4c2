#include "core/games/snooker/scoring.h"
#include "ui/kit/words.h"

namespace snooker {

QString Words::of(BallOn on)
{
    switch (on) {
    case BallOn::AnyColour:
        return tr("a colour");
    case BallOn::Red:
        return tr("red");
    case BallOn::Yellow:
        return tr("yellow");
    case BallOn::Green:
        return tr("green");
    case BallOn::Brown:
        return tr("brown");
    case BallOn::Blue:
        return tr("blue");
    case BallOn::Pink:
        return tr("pink");
    case BallOn::Black:
        break;
    }
    return tr("black");
}

QString Words::of(Ball ball)
{
    return ball == Ball::White ? tr("white") : of(asBallOn(ball));
}

QString Words::of(TablePreset table)
{
    switch (table) {
    case TablePreset::Club:
        return tr("Club", "table");
    case TablePreset::Tournament:
        return tr("Tournament");
    case TablePreset::Classic:
        break;
    }
    return tr("Classic");
}

QString Words::of(const Text& text)
{
    return QCoreApplication::translate(text.context, text.source);
}

QString Words::of(const Game* game)
{
    return of(game->info().name);
}

QString Words::of(MissRule rule)
{
    switch (rule) {
    case MissRule::Strict:
        return tr("Strict");
    case MissRule::Lenient:
        return tr("Lenient");
    case MissRule::Off:
        break;
    }
    return tr("Off");
}

QString Words::of(GuideLevel guide)
{
    switch (guide) {
    case GuideLevel::Off:
        return tr("No guide");
    case GuideLevel::Line:
        return tr("Line");
    case GuideLevel::Ghost:
        return tr("Ghost ball");
    case GuideLevel::Paths:
        break;
    }
    return tr("Full paths");
}

QString Words::of(Level level)
{
    switch (level) {
    case Level::Beginner:
        return tr("Beginner");
    case Level::Amateur:
        return tr("Amateur");
    case Level::Club:
        return tr("Club player");
    case Level::Professional:
        return tr("Professional");
    case Level::Champion:
        break;
    }
    return tr("Champion");
}

QString Words::of(Style style)
{
    switch (style) {
    case Style::Attacking:
        return tr("Attacking");
    case Style::Balanced:
        return tr("Balanced");
    case Style::Cautious:
        break;
    }
    return tr("Cautious");
}

QString Words::of(Option option)
{
    switch (option) {
    case Option::Play:
        return tr("Play");
    case Option::PassBack:
        return tr("Pass back");
    case Option::Replace:
        return tr("Replace");
    case Option::InHand:
        break;
    }
    return tr("Ball in hand");
}

QString Words::of(Cloth cloth)
{
    switch (cloth) {
    case Cloth::Green:
        return tr("Green");
    case Cloth::Blue:
        return tr("Blue");
    case Cloth::Burgundy:
        return tr("Burgundy");
    case Cloth::Slate:
        break;
    }
    return tr("Slate");
}

QString Words::of(Venue venue)
{
    switch (venue) {
    case Venue::Club:
        return tr("Local club");
    case Venue::Hall:
        return tr("Tournament hall");
    case Venue::Arena:
        break;
    }
    return tr("Championship arena");
}

QString Words::of(CueColour colour)
{
    switch (colour) {
    case CueColour::Blue:
        return tr("Blue");
    case CueColour::Red:
        return tr("Red");
    case CueColour::Green:
        return tr("Green");
    case CueColour::Black:
        break;
    }
    return tr("Black");
}

QString Words::of(Language language)
{
    // Each language is named in itself, so that a player can always find their own.
    switch (language) {
    case Language::System:
        return tr("Follow the system");
    case Language::English:
        return QString("English");
    case Language::Chinese:
        break;
    }
    return QString("简体中文");
}

QString Words::of(Picture picture)
{
    switch (picture) {
    case Picture::Fox:
        return tr("Fox");
    case Picture::Panda:
        return tr("Panda");
    case Picture::Cat:
        return tr("Cat");
    case Picture::Owl:
        return tr("Owl");
    case Picture::Frog:
        return tr("Frog");
    case Picture::Bear:
        return tr("Bear");
    case Picture::Rabbit:
        return tr("Rabbit");
    case Picture::Penguin:
        return tr("Penguin");
    case Picture::Tiger:
        return tr("Tiger");
    case Picture::Pig:
        return tr("Pig");
    case Picture::Koala:
        return tr("Koala");
    case Picture::Chick:
        break;
    }
    return tr("Chick");
}

} // namespace snooker
