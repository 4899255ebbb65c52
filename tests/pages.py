"""Reading a page as a person would."""

import html
import re

from django.utils.html import strip_tags


def text_of(response):
    shown = re.sub(r"<(head|template)\b.*?</\1>", "", response.content.decode(), flags=re.DOTALL)
    return " ".join(html.unescape(strip_tags(shown)).split())
