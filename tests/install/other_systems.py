"""Usage: other_systems.py BUILD ZIG

Compiles the core, the command and the Python extension for macOS and FreeBSD, against the headers
that Zig carries, and links the core. Nothing is run. BUILD is a finished build for this machine,
which gives each file's options and the generated sources.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TARGETS = ["aarch64-macos", "x86_64-freebsd"]
CORE = re.compile(r"/fourfold_(portable|avx2)\.dir/")
SHIPPED = re.compile(r"/fourfold_(portable|avx2|table|archive|commands|cli|python)\.dir/")
# These libraries' headers are the same on every system, so this machine's serve.
LIBRARY_HEADERS = ["archive*.h", "bzlib.h", "histedit.h", "lzma*", "xxhash.h", "z*.h"]
# The runtimes of GCC and Clang define these two for __builtin_cpu_supports; Zig's does not.
MAIN = "int __cpu_model[4]; void __cpu_indicator_init(void) {} int main(void) { return 0; }\n"


def options_for(command, target):
    """The options of a compile command that do not depend on the compiler."""
    words = shlex.split(command.replace("-isystem ", "-isystem").replace("-include ", "-include"))
    wanted = ("-D", "-I", "-isystem", "-include", "-std=")
    options = [word for word in words if word.startswith(wanted)]
    if not target.startswith("x86_64"):
        return [option for option in options if option != "-DFOURFOLD_HAS_AVX2_PATH"]
    return [*options, "-mcpu=x86_64_v3"] if "-mavx2" in words else options


def build_for(target, entries, zig, scratch):
    compiler = [zig, "cc", "-target", target, "-fno-sanitize=all", "-g0"]
    warnings = ["-Wall", "-Wextra", "-Werror", "-Wno-psabi", "-Wno-bitwise-instead-of-logical"]
    if not target.startswith("x86_64"):
        entries = [entry for entry in entries if "-mavx2" not in entry["command"]]
    objects = [scratch / f"{number}.o" for number in range(len(entries))]

    def compile_one(entry, output):
        options = [*options_for(entry["command"], target), "-idirafter", scratch / "include"]
        command = [*compiler, *warnings, *options, "-c", entry["file"], "-o", output]
        return subprocess.run(command, cwd=entry["directory"], check=False).returncode == 0

    with ThreadPoolExecutor(int(os.environ.get("JOBS") or os.cpu_count())) as pool:
        failures = list(pool.map(compile_one, entries, objects)).count(False)
    if failures:
        sys.exit(f"FAILED: {failures} files do not compile for {target}")

    core = [o for o, entry in zip(objects, entries, strict=True) if CORE.search(entry["command"])]
    (scratch / "main.c").write_text(MAIN)
    program = [scratch / "main.c", *core, "-pthread", "-rdynamic", "-o", scratch / "program"]
    subprocess.run([*compiler, *program], check=True)
    print(f"ok: {len(entries)} files compile for {target}, and the core links")


def main(build, zig):
    entries = json.loads(Path(build, "compile_commands.json").read_text())
    entries = [entry for entry in entries if SHIPPED.search(entry["command"])]
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        os.environ["ZIG_GLOBAL_CACHE_DIR"] = os.environ["ZIG_LOCAL_CACHE_DIR"] = name
        (scratch / "include").mkdir()
        for pattern in LIBRARY_HEADERS:
            for header in Path("/usr/include").glob(pattern):
                (scratch / "include" / header.name).symlink_to(header)
        for target in TARGETS:
            build_for(target, entries, zig, scratch)


if __name__ == "__main__":
    main(*sys.argv[1:])
