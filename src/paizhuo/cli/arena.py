"""`paizhuo arena`."""

import json
import os
import sys
from contextlib import closing, suppress
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from paizhuo import engine
from paizhuo.cli.output import fail

if TYPE_CHECKING:
    from paizhuo.arena.tally import Outcome, Tally
    from paizhuo.arena.workers import Contest

BOT = "A level such as normal, or random, or module:Class."
INTERRUPTED = 130  # the status that a shell gives a command ended by Ctrl+C


def arena(
    game: Annotated[str, typer.Argument(help="The name of an installed game.")],
    a: Annotated[str, typer.Argument(help=BOT)],
    b: Annotated[str, typer.Argument(help=BOT)],
    deals: Annotated[int, typer.Option(min=1, help="Each is played from every side.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same results.")] = 0,
    option: Annotated[
        list[str] | None,
        typer.Option("--option", "-o", metavar="NAME=VALUE", help="A game option. Repeatable."),
    ] = None,
    opening: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ACTION",
            help="Start each match with this action. Only that seat plays alone. Repeatable.",
        ),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Worker processes.", show_default="one a core")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play two bots against each other on duplicate deals."""
    from paizhuo.arena.players import ArenaError
    from paizhuo.arena.tally import Tally
    from paizhuo.arena.workers import Contest

    try:
        options = _read_options(engine.load_game(game), option or [])
        contest = Contest(game, a, b, options, opening or [], seed)
        outcomes = _play(contest, deals, jobs or os.cpu_count() or 1)
    except (engine.Refusal, ArenaError) as error:
        fail(str(error))
    if outcomes:
        tally = Tally.of(outcomes)
        typer.echo(
            json.dumps(asdict(contest) | asdict(tally)) if as_json else _report(contest, tally)
        )
    if len(outcomes) < deals:
        typer.echo(f"Stopped after {len(outcomes)} of {deals} deals.", err=True)
        raise typer.Exit(INTERRUPTED)


def _read_options(game: engine.AnyGame, pairs: list[str]) -> engine.Options:
    chosen = {}
    for pair in pairs:
        name, equals, text = pair.partition("=")
        if not equals:
            fail(f"Write an option as NAME=VALUE, not {pair!r}.")
        values = {str(value).lower(): value for value in game.options.get(name, ())}
        chosen[name] = values.get(text.lower(), text)
    return engine.resolve_options(game, chosen)


def _play(contest: "Contest", deals: int, jobs: int) -> "list[Outcome]":
    """Every deal's outcome, or those before a Ctrl+C."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from paizhuo.arena.workers import play

    # The workers inherit these. With one hash seed, a bot that walks a set does so alike in all.
    sys.path.insert(0, str(Path.cwd()))
    os.environ.setdefault("PYTHONHASHSEED", "0")
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    outcomes, won = [], 0.0
    with suppress(KeyboardInterrupt), bar, closing(play(contest, deals, jobs)) as coming:
        task = bar.add_task("Starting", total=deals)
        for outcome in coming:
            outcomes.append(outcome)
            won += outcome.win
            bar.update(task, advance=1, description=f"A wins {won / len(outcomes):6.1%}")
    return outcomes


def _report(contest: "Contest", tally: "Tally") -> str:
    a, b, (low, high), (a_score, b_score) = (
        contest.a,
        contest.b,
        tally.win_interval,
        tally.mean_scores,
    )
    lead = f"a lead of {a_score - b_score:+.2f}"
    if tally.lead_interval:
        lead += " (95% interval {:+.2f} to {:+.2f})".format(*tally.lead_interval)
    verdict = f"{a if low > 0.5 else b} wins more often."
    if low <= 0.5 <= high:
        verdict = "These deals do not show that either wins more often."
    return (
        f"{a} v {b} at {contest.game}. Deals: {tally.deals}, matches: {tally.matches}, "
        f"seed: {contest.seed}\n"
        f"Win rate    {tally.win_rate:.1%} for {a} (95% interval {low:.1%} to {high:.1%})\n"
        f"Mean score  {a_score:.2f} to {b_score:.2f}, {lead}\n{verdict}"
    )
