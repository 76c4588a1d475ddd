"""A lab's node counts. They depend on tie-breaking, so they are shown and flagged, never marked."""

from judge.finding import Finding, Verdict
from judge.kindbase.search_kind import AnyKind, named_algorithm
from judge.notation.paths import fold
from judge.search import Algorithm

# Below this, two algorithms' counts are too close to tell apart.
_TELLING_COUNT = 500


def review(kind: AnyKind, input: str, answer: str, output: bytes) -> Finding:
    """The finding for an accepted output, with its counts beside the reference's."""
    given = kind.notation.read_input(input)
    ours = kind.read_case(input, answer)[1]
    theirs = kind.answers.read(fold(output.decode(errors="replace")), given.instances).answers
    solved = [index for index, each in enumerate(ours) if each.solved]
    if not solved:
        return Finding(Verdict.AC, "accepted")
    expected, got = (
        sum(answers[index].nodes or 0 for index in solved) for answers in (ours, theirs)
    )
    moves = sum(kind.moves_in(given.instances[index], ours[index]) or 0 for index in solved)
    algorithm, code = named_algorithm(given.algorithm), "nodes"
    if (
        got < moves - len(solved)
        or algorithm == Algorithm.BFS
        and expected > max(10 * got, _TELLING_COUNT)
    ):
        code = "nodes-too-few"
    elif algorithm == Algorithm.ASTAR:
        blind = sum(kind.blind_count(given.instances[index]) for index in solved)
        if 2 * got >= blind > max(20 * expected, _TELLING_COUNT):
            code = "nodes-like-bfs"
    return Finding(Verdict.AC, code, expected=expected, got=got)
