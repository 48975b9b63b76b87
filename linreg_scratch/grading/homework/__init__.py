"""Three ready assignments that follow the book. Each is a folder, to be copied and edited."""

from importlib.resources import files as resources

NAMES = ("algorithms", "analysis", "mixed")


def files(name: str, seed: str) -> dict[str, bytes]:
    """An instructor's own copy, with this seed, and the data if it uses any."""
    found = {p.name: p.read_bytes() for p in (resources(__name__) / name).iterdir() if p.is_file()}
    found["assignment.toml"] = found["assignment.toml"].replace(b"PRIVATE", seed.encode())
    if b"auto_mpg.csv" in found["assignment.toml"]:
        data = resources("linreg_scratch.data.bundled") / "auto_mpg.csv"
        found["auto_mpg.csv"] = data.read_bytes()
    return found
