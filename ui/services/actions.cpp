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
         {{CueView, QT_TRANSLATE_NOOP("Actions", "&Cue view"), "V"},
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

} // namespace

Actions::Actions(QMenuBar* menuBar)
{
    for (const auto& [title, entries] : menus()) {
        QMenu* menu = menuBar->addMenu(QString());
        translated(menuBar, [menu, source = title] {
            menu->setTitle(QCoreApplication::translate("Actions", source));
        });
        for (const Entry& entry : entries) {
            if (entry.startsGroup) {
                menu->addSeparator();
            }
            QAction* action = menu->addAction(QString());
            action->setShortcut(QKeySequence(entry.keys));
            action->setAutoRepeat(entry.action == Action::Undo || entry.action == Action::Redo);
            translated(menuBar, [action, entry] {
                action->setText(QCoreApplication::translate("Actions", entry.label));
            });
            connect(action, &QAction::triggered, this, [this, entry] { emit triggered(entry.action); });
            m_actions.insert(entry.action, action);
        }
    }
    for (const Action toggle : {Action::CueView, Action::FullScreen, Action::Mute}) {
        m_actions[toggle]->setCheckable(true);
    }
}

} // namespace snooker
