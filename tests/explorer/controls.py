"""The links and buttons that a page offers, read from its HTML."""

import re
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import parse_qs, urldefrag, urljoin, urlsplit

from bs4 import Tag
from django.urls import Resolver404, ResolverMatch, resolve

NOWHERE = ResolverMatch(print, (), {}, url_name="nowhere")


@dataclass
class Control:
    tag: Tag
    url: str
    found_at: str

    @cached_property
    def target(self):
        return resolved(self.url)

    @property
    def route(self):
        return self.target.url_name

    @property
    def label(self):
        return words_in(self.tag)


class Link(Control):
    @property
    def purpose(self):
        """The same for links that differ only in whom or what they are about."""
        query = parse_qs(urlsplit(self.url).query)
        return (str(self), *query, *query.get("stage", []))

    def __str__(self):
        words = filter(None, map(self.target.kwargs.get, ("kind", "ending")))
        return " ".join(["the link to", self.route, *words])


@dataclass
class Button(Control):
    form: Tag

    @property
    def name(self):
        return self.tag.get("name", "")

    @property
    def value(self):
        return self.tag.get("value", "")

    @property
    def method(self):
        return self.tag.get("formmethod", self.form.get("method", "get")).lower()

    @property
    def fields(self):
        found = self.form.find_all(["input", "select", "textarea"], attrs={"name": True})
        return [field for field in found if is_enabled(field) and not is_submit(field)]

    @property
    def purpose(self):
        """The same for buttons that differ only in whom or what they are about."""
        sent = f"{self.name}={self.value}" if self.name else self.label
        return self.route, re.sub(r"\d+", "N", sent)

    def __str__(self):
        route, sent = self.purpose
        return f"the button “{sent}” of {route}"


def links_in(soup, url):
    for tag in soup.find_all("a", href=True):
        address = urldefrag(urljoin(url, tag["href"])).url
        if is_on_this_site(address) and not tag["href"].startswith("#"):
            yield Link(tag, address, url)


def buttons_in(soup, url):
    for tag in soup.find_all(["button", "input"]):
        form = is_submit(tag) and is_enabled(tag) and form_of(tag, soup)
        if form:
            action = tag.get("formaction", form.get("action", ""))
            yield Button(tag, urldefrag(urljoin(url, action)).url, url, form)


def form_of(tag, soup):
    return soup.find("form", id=tag["form"]) if tag.has_attr("form") else tag.find_parent("form")


def is_submit(tag):
    return tag.get("type", "submit" if tag.name == "button" else "text") == "submit"


def is_enabled(tag):
    fieldsets = (parent for parent in tag.parents if parent.name == "fieldset")
    return not any(each.has_attr("disabled") for each in (tag, *fieldsets))


def is_on_this_site(url):
    parts = urlsplit(url)
    return parts.scheme in ("", "http") and parts.netloc in ("", "testserver")


def resolved(url):
    try:
        return resolve(urlsplit(url).path)
    except Resolver404:
        return NOWHERE


def words_in(tag):
    return " ".join(tag.get_text().split())
