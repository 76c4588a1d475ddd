"""What cannot be said in `languages.toml`: how a language's files read and refer to each other.

Each family is a subclass of `Source`, which by itself serves a language of single-file programs.
"""
