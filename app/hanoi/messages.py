"""The English sentence for each refusal, as the API and the command give it.

A sentence that suits scripts and players alike is `refusal.<reason>` in static/locales/en. Here
are those that only scripts meet, or that a page words differently.
"""

from hanoi.engine import Refusal
from hanoi.locales import ENGLISH, form_of, phrases

_SECTIONS = ("check", "common", "play", "class", "race")
_OTHER_KEYS = {
    "forbidden_by_rules": "check.says.forbidden_by_rules",
    "no_such_page": "refusal.not_found",
}
_SENTENCES = {
    # Puzzles
    "size_missing": "Give the number of disks, or a start or goal position.",
    "size_out_of_range": "The {rules} rules take 1 to {most} disks here.",
    "bad_position": "The {name} must be one peg letter per disk, out of {pegs}.",
    "sizes_differ": "The {name} places {size} disks, but the puzzle has {disks}.",
    "goal_not_a_tower": "With four pegs the goal must be one tower, such as DDDD.",
    "past_the_solution": "The number of moves must be from 0 to {total}, the solution's length.",
    # Commands
    "unknown_peg": "The pegs are {pegs}.",
    "same_peg": "A move needs two different pegs.",
    "not_a_tower": "Disks 1 to {disks} are not all on that peg.",
    "whole_tower": "At most {lift} disks can move as one in this puzzle.",
    "no_tower_moves": "Tower moves need {least} or more classic disks, outside a race or daily.",
    "round_not_over": "Solve this round first.",
    "nothing_to_undo": "There is nothing to undo.",
    "nothing_to_redo": "There is nothing to redo.",
    "stale": "The game is at seq {seq}; act on that state.",
    "not_joined": "Join a game first.",
    "hints_disabled": "Help is switched off for this game.",
    "no_such_game": "There is no such game.",
    "no_goal_stack": "Only classic puzzles that end in a tower have a stack of goals.",
    "daily_unsolved": "This browser has not solved the puzzle of that day.",
    "no_such_round": "This game has no such round.",
    # Classes
    "no_such_class": "There is no class with this code.",
    "no_such_student": "This class has no such student.",
    "game_in_class": "A class's game is for its teacher to delete.",
    "already_joined": "This browser holds another student of the class than `replaces` names.",
    "not_attending": "Send `attend` first.",
    "in_another_class": "This browser is in the lesson of another class.",
    "no_lesson": "The class has no lesson just now, so it keeps no work.",
    "program_too_long": "A program has at most {limit} characters.",
    "not_student_or_teacher": "Only the student and their teacher can read this.",
    "class_closed": "The teacher has closed joining.",
    "class_full": "A class holds at most {limit} students.",
    "name_empty": "Give a name.",
    "name_too_long": "A name has at most {limit} characters.",
    "title_empty": "Give the class a title.",
    "title_too_long": "A title has at most {limit} characters.",
    "too_many_guesses": "Too many wrong codes from this address.",
    # Requests
    "malformed": "{problem}",
    "unknown_event": "That is not an event that this server knows, or it is not valid JSON.",
    "bad_host": "The Host header is not a host name or an address.",
    "other_origin": "Requests from another site are refused.",
    "too_large": "The limit is {limit} bytes.",
    "run_too_long": "A run holds at most {run} events, and each of its cases {case}.",
    "game_too_long": "A game holds at most {limit} commands and steps. Start a new game.",
    "too_many_connections": "The server has too many connections.",
    "unavailable": "The game store is not answering. Try again shortly.",
    "internal": "The server met an unexpected fault.",
}


def sentence(refusal: Refusal) -> str:
    key = _OTHER_KEYS.get(refusal.reason, f"refusal.{refusal.reason}")
    phrase = _SENTENCES.get(refusal.reason) or phrases(ENGLISH, _SECTIONS)[key]
    text = form_of(ENGLISH, phrase, refusal.details.get("count")).format_map(refusal.details)
    if seconds := refusal.details.get("seconds"):
        retry = form_of(ENGLISH, phrases(ENGLISH, _SECTIONS)["retry.seconds"], seconds)
        return retry.format(problem=text, count=seconds)
    return text
