"""One paint for each key.

Textual lays a change out, paints it, and only then tells the widgets their new sizes. So a verdict would take four
frames, with the text jumping between them. This lays out until nothing moves, and paints once, using its internals.
"""

import asyncio
import time

from textual.screen import Screen

# Past this, the work is slow enough that clocks should go on ticking.
_LONGEST_HOLD_SECONDS = 0.1
_MOST_LAYOUTS, _MOST_ROUNDS = 4, 20


class PaintedOnce(Screen[None], inherit_bindings=False):
    def __init__(self) -> None:
        super().__init__()
        self.hold_paint()

    def hold_paint(self) -> None:
        self._held_until = time.monotonic() + _LONGEST_HOLD_SECONDS

    async def paint(self) -> None:
        self.hold_paint()
        for _ in range(_MOST_LAYOUTS):
            await self._messages_handled()
            if not (self.is_current and (self._layout_required or self._scroll_required)):
                break
            super()._on_timer_update()
        self._held_until = 0.0
        self._on_timer_update()

    async def _messages_handled(self) -> None:
        nodes = self.walk_children(with_self=True)
        for _ in range(_MOST_ROUNDS):
            await asyncio.sleep(0)
            if not any(node.message_queue_size for node in nodes):
                return

    def _on_timer_update(self) -> None:
        if time.monotonic() >= self._held_until:
            super()._on_timer_update()
            if self.is_current and self._compositor._dirty_regions:
                self._compositor_refresh()

    def _compositor_refresh(self) -> None:
        if time.monotonic() >= self._held_until:
            super()._compositor_refresh()
        else:
            self._update_timer.resume()
