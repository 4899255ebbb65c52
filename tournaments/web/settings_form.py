"""A form that edits something stored, and saves only the boxes that were touched."""

import json
from contextlib import suppress
from typing import Any

from django import forms
from django.http import QueryDict


class SettingsForm(forms.Form):
    """It carries what it first showed, so a page left open undoes nothing that has changed since.

    Its template passes it to ``{% form_keys %}``.
    """

    @property
    def as_shown(self) -> dict[str, str]:
        """The hidden box's name and value."""
        texts = {name: self._stored_text(name) for name in self.fields}
        return {"name": self.add_prefix("as_shown"), "value": json.dumps(texts)}

    def full_clean(self) -> None:
        untouched = [
            name for name, text in self._first_shown().items() if self._is_still(name, text)
        ]
        if untouched and isinstance(self.data, QueryDict):
            self.data = data = self.data.copy()
            for name in untouched:
                data[self.add_prefix(name)] = self._stored_text(name)
        super().full_clean()

    def _first_shown(self) -> dict[str, str]:
        with suppress(ValueError, AttributeError, RecursionError):
            texts = json.loads(self.data.get(self.add_prefix("as_shown"), ""))
            return {name: str(text) for name, text in texts.items() if name in self.fields}
        return {}

    def _is_still(self, name: str, text: str) -> bool:
        field = self.fields[name]
        with suppress(forms.ValidationError):
            return not field.has_changed(field.to_python(text), self[name].data)
        return False

    def _stored_text(self, name: str) -> str:
        value: Any = self.fields[name].prepare_value(self[name].initial)
        return "" if value is None or value is False else str(value)
