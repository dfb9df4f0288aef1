"""The one exception for bad input."""


class Refusal(Exception):
    """Something that cannot be accepted: a stable code, and the details that its sentence needs.

    ``judgment_scorer.explain`` turns it into words. A ``round`` detail counts from 1.
    """

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code, details)
        self.code = code
        self.details = details
