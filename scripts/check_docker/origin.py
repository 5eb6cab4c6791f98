"""A repository to clone and pull from, with two commits: the last release, and this checkout as it is now."""
import re
import shutil
from pathlib import Path

from check_upgrade.releases import RELEASES

from .shell import run

RELEASE = RELEASES[-1]
RELEASED_IMAGE = f"scrump-released:{RELEASE.commit[:7]}"


def make_origin(root: Path, origin: Path, base: str, stand_in_image: str | None) -> None:
    run("git", "init", "--initial-branch", "main", origin)
    archive = origin.with_suffix(".tar")
    run("git", "archive", "--output", archive, RELEASE.commit, folder=root)
    run("tar", "-xf", archive, "-C", origin)
    commit(origin, base)
    if not run("docker", "images", "--quiet", RELEASED_IMAGE):
        print(f"Building {RELEASED_IMAGE}, which is kept for the next run.", flush=True)
        run("docker", "build", "--file", "docker/Dockerfile", "--tag", RELEASED_IMAGE, ".", folder=origin)

    run("git", "rm", "-r", ".", folder=origin)
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", folder=root).split("\0"):
        if (root / name).is_file():
            (origin / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(root / name, origin / name)
    if stand_in_image:
        (origin / "docker/Dockerfile").write_text(f"FROM {stand_in_image}\n")
    commit(origin, base)


def commit(origin: Path, base: str) -> None:
    dockerfile = origin / "docker/Dockerfile"
    dockerfile.write_text(re.sub(r"(?m)^ARG BASE=.*", f"ARG BASE={base}", dockerfile.read_text()))
    compose_file = origin / "docker/compose.yaml"
    compose_file.write_text(on_loopback(compose_file.read_text()))
    run("git", "add", "--all", "--force", folder=origin)
    run("git", "-c", "user.name=check", "-c", "user.email=", "-c", "commit.gpgsign=false", "commit", "-m", "A version",
        folder=origin)


def on_loopback(text: str) -> str:
    """Gives an address to each published port that has none, in a compose file or a `docker run`."""
    return re.sub(r"""(- "|--publish )(?=\$\{SCRUMP_\w*PORT|\d+:\d)""", r"\g<1>127.0.0.1:", text)
