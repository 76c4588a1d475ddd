"""Choosing among random inputs, so that a mistake costs about the same under every seed."""

from collections.abc import Callable, Collection, Iterable, Set
from itertools import islice

from judge.diagnosis.catalogue import Catalogue
from judge.diagnosis.subject import Subject
from judge.kindbase.search_kind import Impossible
from judge.wording import english

_Wish = Callable[[Subject], bool]

_MOST_COMPARED = 40


class Chooser:
    """Picks an input that defeats every named shortcut, and meets as many other wishes as it can.

    It prefers inputs that a subtle mutant passes. Otherwise the seed would decide that mutant's
    mark. The recipe that fills gaps catches it instead.
    """

    def __init__(
        self,
        catalogue: Catalogue,
        defeats: Collection[str],
        spares: Collection[str],
        answers: Set[str],
        algorithm: str | None,
    ) -> None:
        """`answers` are those of the other cases, which one constant should not share."""
        variants = [
            e for e in catalogue.variants if e.can_show_in(algorithm) and not e.mutant.needs_size
        ]
        named = [each for each in variants if each.code in (*defeats, *spares)]
        defeated = [each for each in named if each.code in defeats and not each.mutant.is_subtle]
        is_new: list[_Wish] = [lambda subject: subject.case.answer not in answers]
        self._needs: list[_Wish] = [e.earns_nothing for e in defeated if e.is_shortcut]
        self._wishes = [
            *(is_new if "constant" in defeats and not catalogue.kind.format.is_yes_or_no else []),
            *(each.is_caught_by for each in defeated if not each.is_shortcut),
            *(each.passes for each in named if each not in defeated),
        ]

    def best(self, subjects: Iterable[Subject]) -> Subject:
        """The first that does it all. If none does, the earlier wishes decide."""
        tried, order = [], [*self._needs, *self._wishes]
        for subject in subjects:
            refused = next((wish for wish in order if not wish(subject)), None)
            if refused is None:
                return subject
            order.insert(0, order.pop(order.index(refused)))  # The next is likely to fail it too.
            tried.append(subject)
        fit = (each for each in tried if all(need(each) for need in self._needs))
        left = list(islice(fit, _MOST_COMPARED))
        if not left:
            raise Impossible(english("in this format, a shortcut passes it"))
        for wish in self._wishes:
            left = list(filter(wish, left)) or left
        return left[0]
