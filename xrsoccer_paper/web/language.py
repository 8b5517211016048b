"""The reader's language. A page is given messages, which become words as they are printed."""

from contextlib import ExitStack
from dataclasses import replace
from datetime import timedelta
from functools import cache

from flask import Response, g, request
from jinja2 import pass_context

from xrsoccer_paper.base.languages import LANGUAGES, code_page_of, load_language
from xrsoccer_paper.base.lines import assuming_code_page
from xrsoccer_paper.base.messages import Language, Message, english
from xrsoccer_paper.web.site import site

_COOKIE = "xrsoccer-language"
_COOKIE_LIFE = timedelta(days=365)
# These name a setting, a line or a file that the page which shows them may lack.
_OTHER_WORDS = {
    "encoding.as_text": "on_pages.as_text",
    "encoding.guessed": "on_pages.guessed",
    "encoding.name_it": "on_pages.name_it",
    "encoding.resave_table": "on_pages.resave_table",
    "figure.font_lacks": "on_pages.font_lacks",
    "changes.contradicts": "on_pages.contradicts",
    "figure.thin_font": "on_pages.thin_font",
    "proof.see_carry": "on_pages.see_carry",
    "results.open_ended": "on_pages.open_ended",
    "resuming.take_one_out": "on_pages.take_one_out",
    "workbook.delete_to_renew": "on_pages.delete_to_renew",
}


@cache
def language_named(name: str) -> Language:
    """The language, in which a setting is called what its field is labelled."""
    language, _ = load_language(name)
    words = {**english().words, **language.words}
    language = language.with_words({key: words[other] for key, other in _OTHER_WORDS.items()})

    def spell(setting: str) -> str:
        key = f"form.{setting}"
        label = language.say(Message(key)) if key in english().words else setting
        return f"“{label}”"

    return replace(language, spell_setting=spell)


def choose_language() -> None:
    """Set `g.language` for this request. A job is sent `g.language_name`."""
    g.language_name = _readers_language()
    g.language = language_named(g.language_name)
    g.code_page = ExitStack()
    g.code_page.enter_context(assuming_code_page(code_page_of(g.language_name)))


def forget_code_page(_error: BaseException | None) -> None:
    if "code_page" in g:
        g.code_page.close()


def remember_language(response: Response) -> Response:
    code = request.args.get("lang")
    if code in LANGUAGES:
        response.set_cookie(_COOKIE, code, max_age=_COOKIE_LIFE, samesite="Lax")
    return response


@pass_context  # Without this, Jinja would word a constant once, when it compiles the page.
def in_words(_context: object, value: object) -> object:
    return g.language.say(value) if isinstance(value, Message) else value


def _readers_language() -> str:
    """The reader's own choice comes first, then the organiser's, and then the browser's."""
    for choice in (request.args.get("lang"), request.cookies.get(_COOKIE)):
        if choice in LANGUAGES:
            return choice
    if name := site().language:
        return name
    for accepted in request.accept_languages.values():
        code = accepted.partition("-")[0].lower()
        if code in LANGUAGES:
            return code
    return "en"
