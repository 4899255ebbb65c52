"""Reading a page as a person would."""

import html
import re

from django.utils.html import strip_tags


def text_of(response):
    shown = re.sub(r"<(head|template)\b.*?</\1>", "", response.content.decode(), flags=re.DOTALL)
    return " ".join(html.unescape(strip_tags(shown)).split())


def as_filled_in(form):
    """What a browser would send if nothing were changed."""
    return {field.html_name: field.value() for field in form if field.value() not in (None, False)}
