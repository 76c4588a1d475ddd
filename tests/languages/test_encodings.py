"""A few words outside ASCII, among a whole program's ASCII, decide what the program prints."""

import pytest

from judge.languages.families.source import encoding_of_code
from tests.support import RIGHT, solution, write_files

WORDS = {
    "gbk": ["无解", "最短步数:", "迷宫", "是"],
    "big5": ["無解", "最短步數:", "許功蓋"],
    "cp1252": ["Keine Lösung", "Größe", "déjà visité", "it’s"],
    "utf-8": ["无解", "Größe"],
    "utf-8-sig": ["无解", "No"],
    "utf-16": ["无解", "No"],
}


@pytest.mark.parametrize("encoding", WORDS)
def test_a_program_with_few_such_words_is_read_as_it_was_written(encoding):
    for program in (RIGHT, solution("AC/bfs.c")):
        for word in WORDS[encoding]:
            text = program.replace('"No', f'"{word}')
            data = text.encode(encoding)
            assert word in text and data.decode(encoding_of_code(data)) == text


def test_another_list_of_encodings_is_a_reason_to_regrade(judge, monkeypatch):
    source = f"assert len('迷宫') == 2\n{RIGHT}".encode("gbk")
    monkeypatch.setenv("JUDGE_ENCODINGS", "ascii,utf-8,cp1252")
    judge("grade", "tiny", write_files("class", {"ann.py": source}))
    assert judge("results", "tiny", "--json").students["ann"]["score"] == 0
    monkeypatch.delenv("JUDGE_ENCODINGS")
    judge("regrade", "tiny", "--yes")
    assert judge("results", "tiny", "--json").students["ann"]["score"] == 100
