class Error(ValueError):
    """A move, action, position, rule or file was refused.

    `code` is one of the command line's, such as "illegal_move". `line` and `column` count from 1
    in the text that was read, and are 0 when no text is at fault.
    """

    __module__ = "fourfold"

    def __init__(
        self, code: str, message: str, line: int = 0, column: int = 0, file: str | None = None
    ) -> None:
        super().__init__(code, message, line, column, file)
        self.code = code
        self.message = message
        self.line = line
        self.column = column
        self.file = file

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        return f"{place}{': ' if place else ''}{self.message} [{self.code}]"


class InputWarning(UserWarning):
    """Something is wrong with the input that the rows do not show."""

    __module__ = "fourfold"
