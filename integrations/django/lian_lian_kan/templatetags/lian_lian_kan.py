"""{% load lian_lian_kan %} and then {% lian_lian_kan page.game %}."""

import json
from typing import Any

from django import template
from django.templatetags.static import static
from django.utils.html import format_html

register = template.Library()


@register.simple_tag
def lian_lian_kan(settings: Any) -> Any:
    """Takes an object or its JSON. The game itself judges what is in it."""
    if not isinstance(settings, str):
        settings = json.dumps(settings or {}, ensure_ascii=False)
    return format_html(
        '<script src="{}" defer></script>'
        '<lian-lian-kan settings="{}"></lian-lian-kan>',
        static("lian_lian_kan/loader.js"),
        # Even a text that is marked as safe is escaped.
        "".join(settings),
    )
