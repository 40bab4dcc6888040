"""Games that were recorded from the unchanged original add-on. A record stands in for that program."""

import json
import os
import struct
import sys
import tarfile
from pathlib import Path
from typing import Any

CONFORMANCE = Path(os.environ.get("SHARED", "../shared"), "conformance").resolve()
sys.path.insert(0, str(CONFORMANCE))
from gamedir import GameDir  # noqa: E402

Turn = dict[str, Any]


def games() -> dict[str, list[Turn]]:
    scenarios = {path.stem: json.loads(path.read_text()) for path in sorted((CONFORMANCE / "scenarios").glob("*.json"))}
    return {name: scenario["turns"] for name, scenario in scenarios.items() if scenario["quirks"]}


def write_record(game: GameDir, turn: Turn, folder: Path) -> None:
    """Writes the cactus.hst and c2ref.txt that the original wrote."""
    state = turn["expect"]["state"]
    full, builders = bytearray(500), bytearray(500)
    for planet, builder, cactus in state["cactuses"]:
        builders[planet - 1], full[planet - 1] = builder, cactus
    owners = bytes(game.planets[planet]["owner"] for planet in range(1, 501))
    figures = (*state["score"], *state["owned"], *state["vote"], state["turn"])
    (folder / "cactus.hst").write_bytes(struct.pack("<500s500s11h11h11BH500s11h", full, owners, *figures, builders, *state["built"]))
    (folder / "cactus.log").write_text("Agave Tequilana v0.42\n")
    (folder / "c2ref.txt").write_text("".join(f"{name}={value}\n" for name, value in (turn["expect"]["c2ref"] or {}).items()))


def score_and_back_up(game: GameDir, turn: Turn, backups: Path) -> None:
    """Ends a prepared turn as the original and c2host would."""
    write_record(game, turn, game.path)
    for gone in ("mess.tmp", "messpnt.tmp"):
        (game.path / gone).unlink()
    backups.mkdir(exist_ok=True)
    with tarfile.open(backups / f"post-{turn['turn']:03}.tgz", "w:gz") as archive:
        archive.add(game.path, ".")


def write_original(program: Path, record: Path) -> None:
    """Makes a program that puts the files of `record` into the game directory."""
    record.mkdir()
    program.write_text(f"#!/bin/sh\ncp '{record}'/* \"$2\"\n")
    program.chmod(0o700)
