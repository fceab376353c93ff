#!/usr/bin/env python3
"""Compares Tiltcast's frame time with that of dsda-doom's software renderer.

Each level of Freedoom is cut out into a WAD of its own, with the player as its only thing. Both
programs draw one full turn on the same spot. Options that are not listed here go to
`tiltcast bench`. It needs the Debian packages dsda-doom and freedoom, and a full build.
"""

import argparse
import json
import math
import os
import random
import statistics
import struct
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

TURN_FRAMES = 256  # a demo turns in 256ths of a circle
SETTLING_FRAMES = 40
LEVEL_LUMPS = 10
THING = struct.Struct("<hhhhh")
ENTRY = struct.Struct("<II8s")
PLAYER, ALL_SKILLS = 1, 7
# Where the player or a human-sized enemy stands, there is room for a view.
STANDING_TYPES = (PLAYER, 9, 65, 3001, 3004)

Lumps = list[tuple[bytes, bytes]]


@dataclass(frozen=True)
class Contest:
    build: Path
    folder: Path
    iwad: Path
    level: str
    width: int
    height: int


def read_level(iwad: Path, level: str) -> Lumps:
    data = iwad.read_bytes()
    count, start = struct.unpack_from("<II", data, 4)
    entries = list(ENTRY.iter_unpack(data[start : start + count * ENTRY.size]))
    names = [name.rstrip(b"\0").decode("latin-1") for _, _, name in entries]
    if level not in names:
        sys.exit(f"{iwad} has no level {level}")
    marker = names.index(level)
    return [(name, data[at : at + size]) for at, size, name in entries[marker:][: 1 + LEVEL_LUMPS]]


def with_player_alone(lumps: Lumps, seed: int) -> Lumps:
    marker, (name, things), *rest = lumps
    places = [(x, y) for x, y, _, kind, _ in THING.iter_unpack(things) if kind in STANDING_TYPES]
    x, y = random.Random(seed).choice(places)
    return [marker, (name, THING.pack(x, y, 0, PLAYER, ALL_SKILLS)), *rest]


def wad_bytes(lumps: Lumps) -> bytes:
    header_size = 12
    body, directory = b"", b""
    for name, content in lumps:
        directory += ENTRY.pack(header_size + len(body), len(content), name)
        body += content
    return b"PWAD" + struct.pack("<II", len(lumps), header_size + len(body)) + body + directory


def turning_demo(level: str) -> bytes:
    """A Doom 1.9 demo of one player, with no monsters, who turns right at every tick."""
    episode, number = ("1", level[3:]) if level.startswith("MAP") else (level[1], level[3:])
    version, no_monsters, is_playing = 109, 1, 1
    header = struct.pack("BxBBxxxBxBxxx", version, int(episode), int(number), no_monsters, is_playing)
    tick = struct.pack("xxbx", -1)
    return header + tick * (SETTLING_FRAMES + TURN_FRAMES + 1) + b"\x80"


def run(words: Sequence[object], environment: dict[str, str] | None = None) -> str:
    command = [str(word) for word in words]
    result = subprocess.run(command, capture_output=True, text=True, env=environment, check=False)
    if result.returncode != 0:
        sys.exit(f"{command[0]} failed:\n{result.stderr}")
    return result.stdout


def doom_ms(contest: Contest, program: str) -> float:
    folder = contest.folder
    settings = {"videomode": '"Software"', "screenblocks": "11", "render_wipescreen": "0"}
    settings |= {"show_messages": "0", "hudadd_demoprogressbar": "0"}
    (folder / "doom.cfg").write_text("".join(f"{key} {value}\n" for key, value in settings.items()))
    printed = run(
        [program, "-iwad", contest.iwad, "-file", folder / "level.wad", "-nosound"]
        + ["-config", folder / "doom.cfg", "-geometry", f"{contest.width}x{contest.height}w"]
        + ["-timedemo", folder / "turn.lmp"],
        {
            "HOME": str(folder),
            "SDL_VIDEODRIVER": "dummy",
            "LD_PRELOAD": str(contest.build / "doom_stopwatch.so"),
        },
    )
    prefix = f"frame {contest.width} {contest.height} "
    stamps = [int(line[len(prefix) :]) for line in printed.splitlines() if line.startswith(prefix)]
    if len(stamps) <= TURN_FRAMES:
        sys.exit(f"dsda-doom did not draw a full turn at {contest.width}x{contest.height}")
    return (stamps[-1] - stamps[-1 - TURN_FRAMES]) / TURN_FRAMES / 1e6


def tiltcast_ms(contest: Contest, options: list[str]) -> float:
    # Doom shows 90 degrees across a 4:3 screen, and more on a wider one.
    fov = 2 * math.degrees(math.atan(contest.width / contest.height * 3 / 4))
    printed = run(
        [contest.build / "tiltcast", "bench", contest.folder / "level.wad", "--iwad", contest.iwad]
        + ["--size", f"{contest.width}x{contest.height}", "--fov", str(fov), "--threads", "1"]
        + ["--spin", "--frames", str(TURN_FRAMES), "--json", *options]
    )
    return float(json.loads(printed)["results"][0]["mean_ms"])


def speed_up(contest: Contest, request: argparse.Namespace, options: list[str]) -> float:
    lumps = with_player_alone(read_level(contest.iwad, contest.level), request.seed)
    (contest.folder / "level.wad").write_bytes(wad_bytes(lumps))
    (contest.folder / "turn.lmp").write_bytes(turning_demo(contest.level))
    doom_times, our_times = [], []
    for _ in range(request.rounds):
        doom_times.append(doom_ms(contest, request.doom))
        our_times.append(tiltcast_ms(contest, options))
    doom, ours = statistics.median(doom_times), statistics.median(our_times)
    print(f"{contest.level:<8}{doom:>12.3f}{ours:>12.3f}{doom / ours:>9.2f}x", flush=True)
    return doom / ours


def parse_request() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--levels", default="E1M1,E2M1,E3M1,MAP01,MAP15", help="a list, by commas")
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--seed", type=int, default=1, help="chooses where the player stands")
    parser.add_argument("--rounds", type=int, default=3, help="runs of each; the median counts")
    parser.add_argument("--build", type=Path, default=Path(__file__).parents[2] / "build")
    parser.add_argument("--wads", type=Path, default=Path("/usr/share/games/doom"))
    parser.add_argument("--doom", default="/usr/games/dsda-doom")
    return parser.parse_known_args()


def main() -> None:
    request, options = parse_request()
    build = request.build.resolve()
    for needed in (request.doom, request.wads / "freedoom1.wad", build / "doom_stopwatch.so"):
        if not os.path.exists(needed):
            sys.exit(f"{needed} is missing; install dsda-doom and freedoom, and build every target")
    width, height = (int(side) for side in request.size.split("x"))
    print(f"{'ms':<8}{'dsda-doom':>12}{'Tiltcast':>12}{'ratio':>10}")
    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        for level in request.levels.upper().split(","):
            iwad = request.wads / ("freedoom2.wad" if level.startswith("MAP") else "freedoom1.wad")
            contest = Contest(build, Path(folder), iwad, level, width, height)
            ratios.append(speed_up(contest, request, options))
    print(f"Geometric mean {statistics.geometric_mean(ratios):.2f}x; lowest {min(ratios):.2f}x")


if __name__ == "__main__":
    main()
