"""Wine 8, with what it lacks of Windows 10 filled in. None of this belongs in the product."""

import os
import subprocess
from contextlib import suppress
from pathlib import Path

import psutil

RANDOM_BYTES = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG length);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) {
    return SystemFunction036(buffer, (ULONG)length);
}
"""


class Wine:
    def __init__(self, folder):
        self.drive = folder / "drive_c"
        kept = {name: os.environ[name] for name in ("PATH", "HOME")}
        self.environment = kept | {
            "LANG": "C.UTF-8",
            "USER": "José",
            "WINEPREFIX": str(folder),
            "WINEDEBUG": "-all",
            # No browser is opened, and Python has the C library that it came with.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winebrowser.exe=",
        }

    @property
    def profile(self):
        return self.drive / "users" / "José"

    def set_up(self):
        self.run("winecfg", "-v", "win10")
        library = self.drive / "windows" / "system32" / "bcryptprimitives.dll"
        compiler = [
            "x86_64-w64-mingw32-gcc",
            "-shared",
            "-x",
            "c",
            "-",
            "-ladvapi32",
            "-o",
            library,
        ]
        subprocess.run(compiler, input=RANDOM_BYTES, text=True, check=True)

    def mend(self, bundle):
        """Python asks WMI which Windows this is, and Wine's never answers."""
        (bundle / "python" / "DLLs" / "_wmi.pyd").unlink()

    def path(self, file):
        return "\\".join(["C:", *Path(file).relative_to(self.drive).parts])

    def run(self, *command, typed="\n"):
        options = {
            "capture_output": True,
            "encoding": "utf-8",
            "errors": "replace",
            "timeout": 300,
        }
        return subprocess.run(
            ["wine", *command], input=typed, env=self.environment, cwd="/", check=False, **options
        )

    def double_click(self, file):
        """Its standard error holds what it printed. Under Wine, Python must have three pipes."""
        window = subprocess.Popen(
            ["wine", "cmd", "/c", "call", self.path(file)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=self.environment,
            encoding="utf-8",
        )
        # After an error it would wait for a key.
        window.stdin.close()
        return window

    def pull_the_plug(self):
        """Kills every program in this prefix, and in no other."""
        prefix = self.environment["WINEPREFIX"]
        every = psutil.process_iter(["environ"])
        own = [each for each in every if (each.info["environ"] or {}).get("WINEPREFIX") == prefix]
        for process in own:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        psutil.wait_procs(own, timeout=10)
