"""What one file did to the log, and what it leaves to ask."""

from collections import Counter
from collections.abc import Mapping

from xlbank.importers.merging import wording
from xlbank.importers.merging.edits import Conflict
from xlbank.models.questions import Question
from xlbank.models.session import Session


class MergeOutcome:
    def __init__(self, answers: Mapping[str, str]) -> None:
        self.answers = answers
        self.counts: Counter[str] = Counter()
        self.corrections: list[wording.Sides] = []
        self.lookalikes: list[wording.Sides] = []
        self.conflicts: list[Conflict] = []
        self.missing: list[Session] = []

    def questions(self, file: str) -> list[Question]:
        questions = []
        if self.lookalikes and "corrections" not in self.answers:
            questions.append(wording.lookalike_question(self.lookalikes, file))
        if self.conflicts and "conflicts" not in self.answers:
            cells = (getattr(row, field) for row, _, fields in self.conflicts for field in fields)
            can_add = any(isinstance(cell, float) for cell in cells)
            questions.append(wording.conflict_question(self.conflicts, file, can_add=can_add))
        if self.missing and "missing" not in self.answers:
            questions.append(wording.missing_question(self.missing, file))
        return questions
