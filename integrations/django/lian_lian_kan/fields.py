"""A game is its settings: one JSON object, which the editor writes."""

from typing import Any

from django import forms
from django.db import models
from django.utils.html import format_html


class GameEditor(forms.Textarea):
    """A textarea inside <lian-lian-kan-editor>."""

    class Media:
        js = ["lian_lian_kan/editor.js"]

    def render(self, *args: Any, **kwargs: Any) -> Any:
        return format_html(
            "<lian-lian-kan-editor>{}</lian-lian-kan-editor>",
            super().render(*args, **kwargs),
        )


class GameField(models.JSONField):
    """With no settings it is the usual game, so it may be left as it is."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **{"default": dict, "blank": True, **kwargs})

    def formfield(self, **kwargs: Any) -> Any:
        # After an error elsewhere in a form, Django would take the unsaved
        # game in a hidden field for the stored one, and so not save it.
        own = {"widget": GameEditor, "show_hidden_initial": False}
        return super().formfield(**{**own, **kwargs})
