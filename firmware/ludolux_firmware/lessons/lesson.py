"""What a lesson is made of."""


class Task:
    """One idea, and the move that tries it out. Keep the words few: a small panel scrolls them."""

    def __init__(
        self,
        idea: str,
        lines: str,
        goal: str,
        position: str = "",
        how: "str | dict[str, str]" = "",
    ) -> None:
        """The game stands at `position` and then `lines`, which are joined by semicolons.

        The player's line must begin with `goal`. If a throw or a deal is due, `goal` is what it
        will be. `how` says which buttons do it, perhaps by the kind of input.
        """
        self.idea, self.goal, self.position, self._how = idea, goal, position, how
        self.lines = lines.split(";") if lines else []

    def words(self, kind: str) -> str:
        how = self._how if isinstance(self._how, str) else self._how[kind]
        return (self.idea + " " + how).strip()


class Lesson:
    def __init__(self, header: "dict[str, str]", option: int, tasks: "tuple[Task, ...]") -> None:
        """`option` is the value that the game's own menu item has meanwhile."""
        self._header, self.option, self.tasks = header, option, tasks

    def header(self, task: Task) -> "dict[str, str]":
        header = self._header.copy()
        if task.position:
            header["position"] = task.position
        return header
