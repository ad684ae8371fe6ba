"""Cuts the Chinese and Japanese fonts down to what Glassbox needs. Run it after changing a catalogue.

It needs npm, and `pip install fonttools`.
"""

import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

ASSETS = Path(__file__).resolve().parent.parent / "assets"
PACKAGES = {"zh": "@expo-google-fonts/noto-sans-sc@0.4.3", "ja": "@expo-google-fonts/zen-maru-gothic@0.4.1"}
WEIGHTS = {"regular": "500Medium", "bold": "700Bold"}
# Names are mostly drawn bold, and there is room for one weight of them.
NAMES = {"zh": "600SemiBold", "ja": "700Bold"}
OWN_NAMES = "简体中文日本語"


def encoded(codec: str, leads: range) -> str:
    """The letters whose code in a two-byte encoding starts with one of `leads`."""
    codes = (bytes([lead, trail]) for lead in leads for trail in range(0x40, 0xFF))
    return "".join(code.decode(codec, errors="ignore") for code in codes)


def common_letters(language: str) -> str:
    """GB 2312 with Big5's common letters, or JIS X 0208."""
    if language == "zh":
        return encoded("gb2312", range(0xA1, 0xF8)) + encoded("big5", range(0xA1, 0xC7))
    return encoded("euc_jp", range(0xA1, 0xF5))


def subset(source: Path, letters: str, name: str) -> None:
    listed = source.with_suffix(".txt")
    listed.write_text(",".join(f"{ord(letter):x}" for letter in sorted(set(letters)) if not letter.isascii()))
    flags = ["--no-hinting", "--layout-features=", "--drop-tables+=BASE,STAT,vhea,vmtx", "--name-IDs=0,1,2,13,14"]
    files = [str(source), f"--unicodes-file={listed}", f"--output-file={ASSETS / 'fonts' / name}.ttf"]
    subprocess.run([sys.executable, "-m", "fontTools.subset", *files, *flags], check=True)


def main() -> None:
    for language, package in PACKAGES.items():
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True, stdout=subprocess.DEVNULL)
            with tarfile.open(next(folder.glob("*.tgz"))) as archive:
                archive.extractall(folder, filter="data")
            fonts = {font.parent.name: font for font in folder.glob("package/*/*.ttf")}
            words = "".join(file.read_text("utf-8") for file in (ASSETS / "locales" / language).glob("*.ftl"))
            for style, weight in WEIGHTS.items():
                subset(fonts[weight], words, f"{language}-{style}")
            subset(fonts[NAMES[language]], common_letters(language), f"{language}-names")
            if language == "zh":
                subset(fonts[WEIGHTS["bold"]], OWN_NAMES, "switch")


if __name__ == "__main__":
    main()
