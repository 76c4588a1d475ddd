"""The release's number, apart from the public names so that any module can import it."""

__version__ = "0.2.0"
