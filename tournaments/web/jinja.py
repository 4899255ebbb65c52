"""What the ``.jinja`` templates have.

They are the parts drawn most often: a player's page after each of their games, and the rows of a
big event's desk and TV. Jinja does those in a fraction of the time that Django's templates take.
"""

from typing import Any

from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils.text import capfirst
from jinja2 import Environment, StrictUndefined

from tournaments.web.tags import keys_for_a_form, register


def environment(**options: Any) -> Environment:
    options.update(undefined=StrictUndefined, trim_blocks=True)
    jinja = Environment(**options)
    jinja.filters.update(register.filters, capfirst=capfirst, pluralize=pluralize)
    jinja.globals.update(url=_url, form_keys=keys_for_a_form)
    return jinja


def _url(name: str, *arguments: object) -> str:
    return reverse(name, args=arguments)
