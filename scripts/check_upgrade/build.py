"""Builds today's programs, and those of a release from git."""
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from .releases import Release

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = ["scrump", "scrump-server", "scrump-bots", "scrump-tool"]


def unpack(release: Release, folder: Path) -> None:
    archive = subprocess.run(["git", "archive", release.commit], cwd=ROOT, stdout=subprocess.PIPE)
    if archive.returncode != 0:
        raise SystemExit(f"error: git has no commit for {release.version}; in a shallow clone, fetch the rest")
    folder.mkdir(parents=True)
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)


def build(source: Path, environment: dict[str, str]) -> Path:
    """Returns the folder of the programs."""
    jobs = str(len(os.sched_getaffinity(0)))
    for step in (["--preset", "release"], ["--build", "--preset", "release", "-j", jobs, "--target", *PROGRAMS]):
        result = subprocess.run(["cmake", *step], cwd=source, env=os.environ | environment, text=True,
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        if result.returncode != 0:
            raise SystemExit(f"{result.stdout}\nerror: the build in {source} failed")
    return source / "build/release/bin"


def todays_programs() -> Path:
    print("Building today's programs.", flush=True)
    return build(ROOT, {})


def released_programs(release: Release, source: Path) -> Path:
    """Builds them from `source`, unless the cache has them."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    folder = cache / "scrump-build/released" / release.commit
    if all((folder / name).is_file() for name in PROGRAMS):
        return folder
    print(f"Building {release.version}, once.", flush=True)
    # With relative paths, ccache can serve whatever another checkout has compiled.
    built = build(source, {"CCACHE_BASEDIR": str(source), "CCACHE_NOHASHDIR": "1"})
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as staging:
        for name in PROGRAMS:
            Path(shutil.copy(built / name, staging)).replace(folder / name)
    return folder
