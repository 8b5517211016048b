"""A page names only the settings that it has."""

import io
import re
from pathlib import Path

import pytest

from tests.web.asking import organiser, said
from xrsoccer_paper.base.languages import LANGUAGES
from xrsoccer_paper.base.messages import english
from xrsoccer_paper.web.language import language_named

# No page shows these. A wording that a page can show needs a field, or other words in `on_pages`.
NOT_ON_PAGES = """
carry.if_yellow carry.what_last_is copying.so_far figure.caption_cut figure.many_unnumbered
figure.unnumbered file.not_replaced record.leave_out_start record.print_up_to results.from_a_list
resuming.leave_out_start serving.no_port slip.not_searched tournament.start_one
"""


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_setting_that_a_page_can_name_has_a_label(code):
    unlabelled = {
        key
        for key, wording in language_named(code).words.items()
        for name in re.findall(r"\{@(\w+)\}", wording)
        if f"form.{name}" not in english().words
    }
    assert unlabelled - set(NOT_ON_PAGES.split()) == set()


def test_the_desk_names_whom_the_font_cannot_set_before_round_1_is_printed():
    teacher = organiser()
    desk = teacher.post("/tournaments/start", names="Ada\n李明", title="cup").location
    answer = said(teacher.get(desk))
    warning, _, _ = answer.partition("Print round 1")
    assert re.search("The font cannot set .李明.*choose one that can under “Font”", warning)


def test_a_class_list_asks_for_no_encoding():
    names = io.BytesIO("Name\nHélène\nZoë\n".encode("cp1252"))
    answer = said(organiser().post("/tournaments/", file=(names, "class.csv")))
    assert "save the file as .xlsx or in UTF-8." in answer


def test_a_file_of_several_games_is_sent_to_a_page_and_not_to_a_command():
    Path("two.xrs").write_text('[Home "Ada"]\n012\n\n[Home "Bo"]\n012\n')
    assert "Give it to “Open a game”" in said(organiser().get("/games/two.xrs"))
