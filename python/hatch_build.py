"""Builds the `parlour` command and puts it in the wheel, so that the package needs only Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CommandHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        checkout = Path(self.root).parent
        node = shutil.which("node")
        if node is None:
            raise RuntimeError("The games run on Node 20.19 or later, and there is no `node` on the PATH.")
        subprocess.run([node, checkout / "scripts" / "setup.js", "kernels", "command"], check=True)
        # An editable install runs the checkout's own command.
        if version != "editable":
            files = [path for path in (checkout / "dist" / "cli").iterdir() if path.is_file()]
            for path in [*files, checkout / "LICENSE"]:
                build_data["force_include"][str(path)] = f"parlour_gym/cli/{path.name}"
