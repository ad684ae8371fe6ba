"""Prints the licences of the crates that are built into Glassbox for one target. Each text is given once."""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

NAMES = ("licen", "copying", "notice", "unlicense")


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments, "--locked"], check=True, stdout=subprocess.PIPE, text=True).stdout


def licence_texts(folder: Path) -> list[str]:
    files = [path for path in sorted(folder.iterdir()) if path.is_file() and path.name.lower().startswith(NAMES)]
    return [path.read_text(encoding="utf-8", errors="replace").strip() for path in files]


def main(target: str) -> None:
    tree = cargo("tree", "--edges", "normal,no-proc-macro", "--prefix", "none", "--target", target)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    users: dict[str, list[str]] = defaultdict(list)
    print("Glassbox is built with these crates. The source of each is at https://crates.io/crates/NAME.\n")
    for crate in json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked:
            authors = ", ".join(author.split(" <")[0] for author in crate["authors"])
            print(f"{crate['name']} {crate['version']}: {crate['license']}" + (f", by {authors}" if authors else ""))
            for text in licence_texts(Path(crate["manifest_path"]).parent):
                users[text].append(crate["name"])
    for text, names in users.items():
        print(f"\n{'=' * 80}\nFrom {', '.join(names)}\n\n{text}")


if __name__ == "__main__":
    main(sys.argv[1])
