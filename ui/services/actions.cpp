#include "ui/services/actions.h"

#include "ui/kit/language.h"

#include <QCoreApplication>
#include <QMenuBar>

namespace snooker {
namespace {

struct Entry {
    Action action;
    const char* label;
    const char* keys = "";
    bool startsGroup = false;
};

struct Menu {
    const char* title;
    std::vector<Entry> entries;
};

std::vector<Menu> menus()
{
    using enum Action;
    return {
        {QT_TRANSLATE_NOOP("Actions", "&Game"),
         {{NewGame, QT_TRANSLATE_NOOP("Actions", "&New game…"), "Ctrl+N"},
          {Open, QT_TRANSLATE_NOOP("Actions", "&Open…"), "Ctrl+O"},
          {Export, QT_TRANSLATE_NOOP("Actions", "&Save as…"), "Ctrl+S"},
          {Restart, QT_TRANSLATE_NOOP("Actions", "Res&tart"), "F5", true},
          {Pause, QT_TRANSLATE_NOOP("Actions", "&Pause"), "P"},
          {Resign, QT_TRANSLATE_NOOP("Actions", "&Resign…"), "Ctrl+End"},
          {HeroBoard, QT_TRANSLATE_NOOP("Actions", "&Hero board"), "Ctrl+H", true},
          {MainMenu, QT_TRANSLATE_NOOP("Actions", "&Main menu"), "Ctrl+W", true},
          {Quit, QT_TRANSLATE_NOOP("Actions", "&Quit"), "Ctrl+Q"}}},
        {QT_TRANSLATE_NOOP("Actions", "&Shot"),
         {{Hint, QT_TRANSLATE_NOOP("Actions", "&Hint"), "H"},
          {Replay, QT_TRANSLATE_NOOP("Actions", "&Replay last shot"), "R"},
          {Calls, QT_TRANSLATE_NOOP("Actions", "&Last calls"), "L"},
          {SaveClip, QT_TRANSLATE_NOOP("Actions", "Save a &clip…"), "Ctrl+E", true},
          {SavePicture, QT_TRANSLATE_NOOP("Actions", "Save a &picture…"), "F12"},
          {Undo, QT_TRANSLATE_NOOP("Actions", "&Undo"), "Ctrl+Z", true},
          {Redo, QT_TRANSLATE_NOOP("Actions", "Re&do"), "Ctrl+Shift+Z"},
          {Rerack, QT_TRANSLATE_NOOP("Actions", "Re-rac&k…"), "", true},
          {Watch, QT_TRANSLATE_NOOP("Actions", "&Watch two computers…"), "D"}}},
        {QT_TRANSLATE_NOOP("Actions", "&View"),
         {{Camera, QT_TRANSLATE_NOOP("Actions", "&Camera")},
          {FullScreen, QT_TRANSLATE_NOOP("Actions", "&Full screen"), "F11"}}},
        {QT_TRANSLATE_NOOP("Actions", "S&ettings"),
         {{Players, QT_TRANSLATE_NOOP("Actions", "&Players…")},
          {Cue, QT_TRANSLATE_NOOP("Actions", "&Cue…")},
          {Mute, QT_TRANSLATE_NOOP("Actions", "&Mute"), "M"},
          {Settings, QT_TRANSLATE_NOOP("Actions", "&Settings…"), "Ctrl+,"}}},
        {QT_TRANSLATE_NOOP("Actions", "&Help"),
         {{Help, QT_TRANSLATE_NOOP("Actions", "&Rules and controls"), "F1"},
          {Lesson, QT_TRANSLATE_NOOP("Actions", "First &lesson")},
          {About, QT_TRANSLATE_NOOP("Actions", "&About")}}},
    };
}

std::vector<Entry> cameraEntries()
{
    using enum Action;
    return {{Overhead, QT_TRANSLATE_NOOP("Actions", "&Overhead"), "O"},
            {CueView, QT_TRANSLATE_NOOP("Actions", "&Cue view"), "V"},
            {Walk, QT_TRANSLATE_NOOP("Actions", "&Walk round"), "W"},
            {Television, QT_TRANSLATE_NOOP("Actions", "&Television"), "B"},
            {ZoomIn, QT_TRANSLATE_NOOP("Actions", "Zoom &in"), "Z", true},
            {ZoomOut, QT_TRANSLATE_NOOP("Actions", "Zoom o&ut"), "X"},
            {RaiseCamera, QT_TRANSLATE_NOOP("Actions", "&Higher"), "Q"},
            {LowerCamera, QT_TRANSLATE_NOOP("Actions", "&Lower"), "A"}};
}

} // namespace

Actions::Actions(QMenuBar* menuBar)
{
    const auto fill = [&](QMenu* menu, const std::vector<Entry>& entries) {
        for (const Entry& entry : entries) {
            if (entry.startsGroup) {
                menu->addSeparator();
            }
            QAction* action = menu->addAction(QString());
            action->setShortcut(QKeySequence(entry.keys));
            action->setAutoRepeat(false);
            translated(menuBar, [action, entry] {
                action->setText(QCoreApplication::translate("Actions", entry.label));
            });
            connect(action, &QAction::triggered, this, [this, entry] { emit triggered(entry.action); });
            m_actions.insert(entry.action, action);
        }
    };
    for (const auto& [title, entries] : menus()) {
        QMenu* menu = menuBar->addMenu(QString());
        translated(menuBar, [menu, source = title] {
            menu->setTitle(QCoreApplication::translate("Actions", source));
        });
        fill(menu, entries);
    }
    auto* cameras = new QMenu(menuBar);
    fill(cameras, cameraEntries());

    using enum Action;
    m_actions[Camera]->setMenu(cameras);
    for (const Action toggle : {Overhead, CueView, Walk, Television, FullScreen, Mute}) {
        m_actions[toggle]->setCheckable(true);
    }
    for (const Action stepwise : {Undo, Redo, ZoomIn, ZoomOut, RaiseCamera, LowerCamera}) {
        m_actions[stepwise]->setAutoRepeat(true);
    }
}

} // namespace snooker
