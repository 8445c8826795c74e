"""What lets a result draw itself in Jupyter."""

from __future__ import annotations

from abc import ABC, abstractmethod


class Pictured(ABC):
    @abstractmethod
    def svg(self) -> str:
        """The result as SVG."""

    def _repr_svg_(self) -> str | None:
        try:
            return self.svg()
        except ValueError:  # Too large to draw: Jupyter falls back to `repr`.
            return None
