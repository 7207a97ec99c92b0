"""Rewrites `hot_code.txt`: the functions that the companion runs once it has started.

`build.rs` has the linker put them side by side, so that few of the program's pages are resident.
This needs valgrind, Xvfb, Openbox, picom and xdotool, and takes three minutes:

    cargo build --release --config profile.release.package.perch.strip=false
    python3 assets/packaging/record_hot_code.py target/release/perch
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

# Each command, and the seconds for which the cat then lives on.
LIFE = [
    ("perch add ball", 60),
    ("perch say Hello", 10),
    ("perch throw", 20),
    ("xdotool mousemove 500 1050 click 1", 5),
    ("perch feed", 10),
    ("perch status", 60),
]
# With this number, rustix gets valgrind's own auxiliary vector from the kernel, and crashes.
# With any other, it reads the one that valgrind has made for it.
PR_GET_AUXV = (0x41555856).to_bytes(4, "little")


def record(program: Path, home: Path) -> str:
    """Callgrind's dump of a cat's life, on a desktop of its own and without its start."""
    perch = home / "perch"
    perch.write_bytes(program.read_bytes().replace(PR_GET_AUXV, b"none"))
    perch.chmod(0o700)
    env = {
        "PATH": f"{home}:{os.environ['PATH']}",
        "HOME": str(home),
        "PERCH_HOME": str(home / "data"),
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={home}/no-bus",
        "LANG": "C.UTF-8",
    }
    with ExitStack() as running:

        def start(command: str) -> "subprocess.Popen[str]":
            process = subprocess.Popen(
                command.split(), env=env, cwd=home, stdout=subprocess.PIPE, text=True
            )
            running.enter_context(process)
            running.callback(process.terminate)
            return process

        def run(command: str) -> None:
            subprocess.run(command.split(), env=env, check=True)

        server = start(
            "Xvfb -displayfd 1 -screen 0 1920x1080x24 -nolisten tcp -noreset"
        )
        assert server.stdout
        env["DISPLAY"] = f":{server.stdout.readline().strip()}"
        start("openbox")
        start("picom --config /dev/null --backend xrender")
        options = "--demangle=no --compress-strings=no --callgrind-out-file=dump"
        host = start(f"valgrind --quiet --tool=callgrind {options} {perch}")
        time.sleep(20)
        run(f"callgrind_control --zero {host.pid}")
        for command, seconds in LIFE:
            run(command)
            time.sleep(seconds)
        run(f"callgrind_control --dump {host.pid}")
        return (home / "dump.1").read_text()


def rust_functions(dump: str) -> list[str]:
    """Their mangled names, without the hash that differs from build to build."""
    names = re.findall(r"^fn=(_ZN\S+?17h(?=[0-9a-f]{16}E)|_R\w+)", dump, re.MULTILINE)
    return sorted(set(names))


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as home:
        names = rust_functions(record(Path(sys.argv[1]), Path(home)))
    if not names:
        sys.exit(
            f"{sys.argv[1]} has no symbols; build it with "
            "--config profile.release.package.perch.strip=false"
        )
    Path(__file__).with_name("hot_code.txt").write_text("\n".join(names) + "\n")


if __name__ == "__main__":
    main()
