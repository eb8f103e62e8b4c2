#pragma once

#include <array>
#include <string_view>

namespace snooker {

/// Entry n takes a database from format version n to n + 1. Never change a released entry: add another.
/// Times are milliseconds since 1970, and enumerations are stored by name.
inline constexpr std::array<std::string_view, 1> migrations{R"(
    CREATE TABLE players (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        level TEXT NOT NULL,
        rating REAL NOT NULL,
        UNIQUE (name, level));

    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        setup TEXT NOT NULL,
        guide TEXT NOT NULL,
        hints INTEGER NOT NULL,
        ranked INTEGER NOT NULL,
        finished INTEGER NOT NULL,
        move_count INTEGER NOT NULL,
        score0 INTEGER NOT NULL,
        score1 INTEGER NOT NULL,
        winner INTEGER,
        time INTEGER NOT NULL);
    CREATE INDEX games_by_time ON games (finished, time);

    CREATE TABLE moves (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (game, number));

    CREATE TABLE results (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        player INTEGER NOT NULL REFERENCES players,
        ranked INTEGER NOT NULL,
        guide TEXT NOT NULL,
        opponent_level TEXT NOT NULL,
        won INTEGER,
        highest_break INTEGER NOT NULL,
        fifties INTEGER NOT NULL,
        centuries INTEGER NOT NULL,
        pots_made INTEGER NOT NULL,
        pots_tried INTEGER NOT NULL,
        long_pots_made INTEGER NOT NULL,
        long_pots_tried INTEGER NOT NULL,
        safeties_made INTEGER NOT NULL,
        safeties_tried INTEGER NOT NULL,
        fouls INTEGER NOT NULL,
        PRIMARY KEY (game, player));
    CREATE INDEX results_by_player ON results (ranked, player, opponent_level, guide, won, game);
    CREATE INDEX results_by_game ON results (player, game);

    CREATE TABLE scores (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        board TEXT NOT NULL,
        player INTEGER NOT NULL REFERENCES players,
        score INTEGER NOT NULL,
        guide TEXT,
        game INTEGER REFERENCES games ON DELETE CASCADE,
        time INTEGER NOT NULL);
    CREATE INDEX scores_by_rank ON scores (board, score DESC, id, guide);
    CREATE INDEX scores_by_game ON scores (game);

    CREATE TABLE drill_bests (
        drill TEXT NOT NULL,
        player INTEGER NOT NULL REFERENCES players,
        score INTEGER NOT NULL,
        PRIMARY KEY (drill, player))
)"};

} // namespace snooker
