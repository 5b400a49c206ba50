"""Screens: each Panel layout lives in a Bokeh document of its own, which the page mirrors.

Small documents keep every change cheap, and a hidden screen costs nothing.
"""

from collections.abc import Callable
from typing import Any

from bokeh.core.serialization import Serializer
from bokeh.document import Document
from bokeh.document.events import DocumentChangedEvent, DocumentPatchedEvent
from bokeh.settings import settings
from panel.viewable import Viewable

_PAGE: Any = "page"

# Arrays travel only from the worker to its page, so compressing them would be time lost on both sides.
settings.compression_level = 0


class Screen:
    def __init__(self, number: int, layout: Viewable, on_change: Callable[[], None]) -> None:
        self.number = number
        self._document = Document()
        self._root = layout.get_root(self._document, preprocess=False)
        self._document.add_root(self._root)
        self._unsent: list[DocumentPatchedEvent] = []
        self._on_change = on_change
        self._document.on_change(self._note)

    def whole(self) -> object:
        self._unsent.clear()
        return self._document.to_json(deferred=False)

    def changes(self) -> object | None:
        """Everything that Python changed since the last call, as one patch, so that it is painted at once."""
        if not self._unsent:
            return None
        models = self._document.models
        serializer = Serializer(references=models.synced_references, deferred=False)
        events, self._unsent = serializer.encode(self._unsent), []
        models.flush_synced(lambda model: not serializer.has_ref(model))
        return {"events": events}

    def apply(self, patch: Any) -> None:
        self._document.apply_json_patch(patch, setter=_PAGE)

    def model_id(self, component: Viewable) -> str | None:
        """What the page calls a component, if it is on this screen."""
        model, _ = component._models.get(self._root.id, (None, None))
        return None if model is None else model.id

    def _note(self, event: DocumentChangedEvent) -> None:
        if isinstance(event, DocumentPatchedEvent) and event.setter != _PAGE:
            if not (self._unsent and self._unsent[-1].combine(event)):
                self._unsent.append(event)
            self._on_change()
