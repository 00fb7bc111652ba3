"""Casts that are laid out, encoded or spelt otherwise than a clean file."""

import io

import pytest
from openpyxl import Workbook

from estoc import rulesets
from estoc.engine.names import name_key
from estoc.files.roster import read_roster
from estoc.files.source import FileRefusal

CLEAN = "nom;camp;agilité;escrime;armes\nHéloïse;Roi;7;8;rapière, pistolet\nBastien;Roi;5;4;épée\n"


def read(content):
    return [row.form() for row in read_roster(content, "cast", rulesets.load("gant-epee")).rows]


@pytest.mark.parametrize(
    "content",
    [
        "nom;Héloïse;Bastien\ncamp;Roi;Roi\nagilité;7;5\n\nescrime;8;4\narmes;rapière, pistolet;épée\n",
        "nom;camp;Scores;;armes\n;;agilité;escrime;\n" + CLEAN.partition("\n")[2],
        "nom;camp;agilité;escrime;armes;\nHéloïse;Roi;7;8;rapière;pistolet\nBastien;Roi;5;4;épée;\n",
        CLEAN.replace("\n", "\r").encode("mac_roman"),
        CLEAN.encode("cp850"),
    ],
    ids=["a character a column", "two header rows", "a merged header", "Excel for Mac", "Excel for DOS"],
)
def test_it_reads_as_the_clean_file(content):
    assert read(content) == read(CLEAN)


def test_a_workbook_s_headers_may_be_merged_down_and_across():
    book, file = Workbook(), io.BytesIO()
    book.active.append(["nom", "camp", "Scores", None, "armes"])
    book.active.append([None, None, "agilité", "escrime"])
    book.active.append(["Héloïse", "Roi", 7, 8, "rapière", "pistolet"])
    book.active.append(["Bastien", "Roi", 5, 4, "épée"])
    for cells in ("A1:A2", "B1:B2", "C1:D1", "E1:F2"):
        book.active.merge_cells(cells)
    book.save(file)
    assert read(file.getvalue()) == read(CLEAN)


def test_a_fault_in_a_column_is_placed_as_the_spreadsheet_shows_it():
    with pytest.raises(FileRefusal) as refused:
        read("nom;Aude;Bastien\nagilité;7;cinq\n")
    assert (refused.value.row, refused.value.column) == (2, "C")


def test_the_header_does_not_count_against_the_limit():
    assert len(read("Titre\nnom;pv\n" + "".join(f"x{n};1\n" for n in range(2000)))) == 2000


def test_only_latin_accents_are_ignored_in_names():
    assert name_key("HÉLOÏSE") == name_key("heloise")
    assert name_key("ｷﾞﾝ") == name_key("ギン")
    for one, other in (("キン", "ギン"), ("мои", "мой"), ("ไม่", "ไม้")):
        assert len(read(f"nom;pv\n{one};1\n{other};2\n")) == 2


def test_a_choice_in_house_rules_may_be_in_any_case():
    assert rulesets.load("gant-epee", {"armes": {"epee": {"size": "LONG"}}}).data.armes["epee"].size == "long"
    assert (
        rulesets.load("te-deum", {"armes": {"dague": {"size": "Very long"}}}).data.sizes["dague"]
        == "very_long"
    )
