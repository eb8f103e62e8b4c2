#pragma once

#include <QAction>
#include <QMap>

class QMenuBar;

namespace snooker {

enum class Action {
    NewGame,
    Open,
    Export,
    Restart,
    Resign,
    Pause,
    HeroBoard,
    MainMenu,
    Quit,
    Hint,
    Replay,
    Calls,
    SaveClip,
    SavePicture,
    Rerack,
    Undo,
    Redo,
    Watch,
    Camera, ///< A menu of the eight that follow.
    Overhead,
    CueView,
    Walk,
    Television,
    ZoomIn,
    ZoomOut,
    RaiseCamera,
    LowerCamera,
    FullScreen,
    Players,
    Cue,
    Mute,
    Settings,
    Help,
    Lesson,
    About
};

/// One QAction for each Action, with its label and key, shared by the menu bar and by buttons.
class Actions : public QObject {
    Q_OBJECT

public:
    explicit Actions(QMenuBar* menuBar);

    QAction* operator[](Action action) const { return m_actions[action]; }
    QList<Action> all() const { return m_actions.keys(); }

signals:
    void triggered(Action action);

private:
    QMap<Action, QAction*> m_actions;
};

} // namespace snooker
