"""Commands in a few letters: "AC" is a move, "AB5" a tower move, and "undo" that command."""

from hanoi.engine.commands import COMMANDS


def command(word):
    if word.islower():
        return COMMANDS[word]()
    return COMMANDS["move_tower" if word[2:] else "move"].from_detail(word)


def after(game, script):
    for word in script.split():
        game = game.after(command(word))
    return game
