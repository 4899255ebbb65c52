"""Reading a page as a person would."""

import html
import re
from collections import defaultdict

from bs4 import BeautifulSoup
from django.utils.html import strip_tags


def text_of(response):
    shown = re.sub(r"<(head|template)\b.*?</\1>", "", response.content.decode(), flags=re.DOTALL)
    return " ".join(html.unescape(strip_tags(shown)).split())


def as_filled_in(form):
    """What a browser would send if nothing were changed."""
    return {field.html_name: field.value() for field in form if field.value() not in (None, False)}


def form_with(response, button):
    """The address and the fields that a browser would send for the button with these words."""
    page = BeautifulSoup(response.text, "html.parser")
    for template in page.select("template"):
        template.decompose()
    pressed = next(each for each in page.select("button") if button in each.get_text())
    form = pressed.find_parent("form") or page.find(id=pressed["form"])
    fields = defaultdict(list)
    for box in [*form.select("input[name]"), pressed]:
        is_left_out = box.get("type") in ("checkbox", "radio") and not box.has_attr("checked")
        if box.get("name") and not is_left_out:
            fields[box["name"]].append(box.get("value", "on" if box.has_attr("checked") else ""))
    for menu in form.select("select"):
        chosen = menu.select_one("[selected]") or menu.option
        fields[menu["name"]].append(chosen.get("value", chosen.get_text()))
    address = (pressed.get("formaction") or form.get("action", "")).partition("#")[0]
    return address or response.wsgi_request.get_full_path(), dict(fields)


def press(client, response, button, **changes):
    address, fields = form_with(response, button)
    return client.post(address, fields | changes, follow=True)


def confirm(client, preview, **changes):
    return press(client, preview, "Yes, do it", **changes)
