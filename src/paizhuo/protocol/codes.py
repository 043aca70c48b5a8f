"""Why a server says no. A game adds codes of its own for the actions that it refuses."""

from enum import Enum

from paizhuo.engine import Refusal


class Code(Enum):
    """The name goes on the wire as `code`, and the value is the default `message`."""

    # Any command or request
    malformed = "The message is not understood."
    too_large = "The message is too large."
    too_fast = "Too many in a short time. Wait a little and try again."
    too_many_sockets = "Too many connections are open. Close some."
    wrong_version = "This client speaks another version of the protocol. Update it."
    unauthorized = "The token is unknown or was signed out."
    not_found = "Nothing is at this address."
    unavailable = "The server cannot tell the outcome yet. Send the same command again."
    not_saved = "The server could not store this, so it did not happen."
    server_error = "The server failed at this."

    # Tables
    unknown_game = "No such game is installed."
    bad_options = "The game has no such option or value."
    unknown_table = "No table has this code."
    too_many_tables = "You have too many unfinished tables. Finish or leave some."
    table_stopped = "This table is stopped: its game is missing or has failed."
    table_full = "Every seat is taken."
    table_locked = "The owner has locked this table."
    table_closed = "This table is closed."
    table_worn = "This table has had too much chat or change. Play on, or open a new one."
    no_spectators = "This table allows no spectators."
    kicked = "The owner does not want you at this table."
    action_sync = "At this table every client can work out all hands. Agree by sending `rules`."
    other_rules = "This client runs other rules than the server, so it cannot use action sync."
    not_private = "A table with action sync cannot be public."
    not_seated = "You have no seat at this table."
    not_owner = "Only the table's owner can do that."
    bad_seat = "That seat does not exist or is taken."
    unknown_bot = "The game has no bot of that level."
    match_started = "The seats are fixed once a match has started."
    match_running = "Finish the match or resign first."
    no_match = "No match is being played."
    stale = "That decision has passed."
    not_your_turn = "It is not your turn."
    illegal_action = "The rules do not allow that."
    malformed_action = "That is no action of this game."
    unknown_question = "The game has no answer to that question."
    no_hint = "Hints are for one person's turn against bots, in a game that has a coach."
    resigned = "You have resigned this match."
    bad_text = "A chat line has 1 to 200 characters."

    # The lobby
    no_offer = "That offer is no longer open."
    unknown_player = "No player has that ID or nickname."
    ambiguous_name = "Several players have that nickname. Use the ID."
    offline = "That player is offline."
    busy = "That player is in a match."
    yourself = "That is you."
    declined = "That player declined."
    no_answer = "That player did not answer."
    no_invitation = "That invitation is no longer open."

    # Accounts and records
    bad_name = "A nickname has 1 to 20 visible characters."
    bad_avatar = "An avatar is a number from 0 to 9999."
    bad_username = "A user name has 2 to 32 visible characters."
    bad_password = "A password has 8 to 256 characters."
    username_taken = "That user name is taken."
    has_account = "You already have a user name."
    wrong_password = "The user name or the password is wrong."
    banned = "This player is banned from the server."
    bad_transfer = "That code is wrong, used or expired."
    unknown_match = "No finished match has this ID."
    no_coach = "This game has no bot that can review a match."
    bad_record = "That is not a valid record."
    record_version = "The record is from another version."
    record_action = "One of the record's actions is against the rules."
    record_result = "The record's result is not the one that its actions lead to."
    record_unfinished = "The record's match is unfinished."

    def refusal(self, message: str | None = None) -> Refusal:
        return Refusal(message or self.value, self.name)
