"""Why a result is wrong: the mistake's name, an input that shows it, and where it first shows."""
