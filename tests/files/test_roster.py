"""Cast lists as people save them."""

import io
import zipfile

import pytest
from openpyxl import Workbook

from estoc import rulesets
from estoc.files.roster import read_roster
from estoc.files.source import FileRefusal

CLEAN = """\
name,side,count,agilite,armes_d_hast,armes,bouclier
L’Écorcheur,Cardinal,1,5,0,"epee,main_gauche",true
Garde,Cardinal,6,4,3,hallebarde,false
"""
FRENCH = """\
Les hommes du Cardinal;;;;;;
;;;;;;
 NOM ;Camp;Nombre;Agilité;Armes d'hast;Armes;Bouclier;
L’Écorcheur;Cardinal;;5,0;0;Épée et Main-gauche;VRAI;
;;;;;;
Garde ;Cardinal;6;4;+3;HALLEBARDE;non;
"""
CAST = [
    {
        "name": "L’Écorcheur",
        "side": "Cardinal",
        "count": 1,
        "sheet": {"agilite": 5, "armes_d_hast": 0, "armes": ["epee", "main_gauche"], "bouclier": True},
    },
    {
        "name": "Garde",
        "side": "Cardinal",
        "count": 6,
        "sheet": {"agilite": 4, "armes_d_hast": 3, "armes": ["hallebarde"], "bouclier": False},
    },
]


def read(content, game="gant-epee"):
    return [row.form() for row in read_roster(content, "cast", rulesets.load(game)).rows]


def refusal(content):
    with pytest.raises(FileRefusal) as refused:
        read(content)
    return rulesets.say(refused.value.spelled_out().text)


def workbook(merge=None, **tabs):
    book, saved = Workbook(), io.BytesIO()
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
        if merge:
            tab.merge_cells(merge)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        FRENCH.encode("cp1252"),
        FRENCH.replace("\n", "\r\n").encode("utf-8-sig"),
        FRENCH.replace(";", "\t").encode("utf-16"),
        FRENCH.replace(";", "\t"),
        f"sep=;\n{FRENCH}# à revoir\n",
        CLEAN.replace("agilite", "Agility").replace('"epee,main_gauche"', ' "Sword / main gauche" '),
    ],
    ids=["clean", "1252", "marked", "unicode text", "pasted", "hint and comment", "english"],
)
def test_a_list_reads_the_same_however_it_was_saved(content):
    assert read(content) == CAST


def test_a_workbook_reads_the_same_with_its_merged_cells_and_other_tabs():
    rows = [
        ["Mes personnages"],
        [None, "Nom", "Camp", "Nombre", "Agilité", "Armes d’hast", "Armes", "Bouclier"],
        [None, "L’Écorcheur", "Cardinal", None, 5.0, 0, "épée\nmain-gauche", True],
        [None, "Garde", None, 6, "4", 3, "Hallebarde", False],
    ]
    assert read(workbook("C3:C4", Notes=[["À faire"]], Troupe=rows)) == CAST


def test_of_several_lists_the_tab_named_for_the_game_is_read():
    one, other = [["nom", "pv"], ["Aude", 1]], [["nom", "pv"], ["Garde", 2]]
    assert "Several tabs hold a list (A, B)" in refusal(workbook(A=one, B=other))
    assert read(workbook(A=one, Gant_Épée=other))[0]["name"] == "Garde"


@pytest.mark.parametrize("game", rulesets.installed())
def test_every_game_s_extras_can_be_written_as_rows(game):
    sheets = {key: each["sheet"] for key, each in rulesets.extras(game).items()}
    keys = [field.id for field in rulesets.load(game).sheet_fields()]

    def cell(value):
        return ", ".join(value) if isinstance(value, list) else str(value)

    rows = [[name, "x", *(cell(sheet.get(key, "")) for key in keys)] for name, sheet in sheets.items()]
    text = "\n".join(";".join(row) for row in [["nom", "camp", *keys], *rows])
    assert {each["name"]: each["sheet"] for each in read(text, game)} == {
        name: {key: value for key, value in sheet.items() if value != []} for name, sheet in sheets.items()
    }


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("nom;escrim\nAude;1", "row 1, column B (escrim): “escrim” is not known. Did you mean “escrime”?"),
        ("nom;pv;HP\nAude;1;2", "row 1, column C (HP): “HP” repeats"),
        ("nom;pv\n\nAude;5,5", "row 3, column B (pv): This must be a whole number"),
        ("nom;pv\nAude;1.000", "row 2, column B (pv): “1.000” can be read in two ways"),
        (
            "nom;armes\nAude;rapierre",
            "row 2, column B (armes): “rapierre” is not known. Did you mean “rapiere”?",
        ),
        ("nom,armes\nAude,epee,pistolet", "row 2, column C: “pistolet” is under no header"),
        ("nom;bouclier\nAude;peut-être", "row 2, column B (bouclier): This must be yes or no"),
        ("nom;pv\nL’Écorcheur;1\nl'ecorcheur;2", "row 3, column A (nom): “l'ecorcheur” is already in row 2"),
        ("nom;pv\n;1", "row 2, column A (nom): The name is missing"),
        ("nom;pv\nLes gardes;\nGarde;1", "row 2, column A (nom): “Les gardes” looks like a heading"),
        ("nom;pv\nAude;1\nTotal;1", "row 3, column A (nom): “Total” looks like"),
        ("nom;nombre\nGarde;0", "row 2, column B (nombre): This must be a whole number from 1 to 200"),
        ('nom;pv\n"Aude;1\nGarde;2', "row 2: A quote opens"),
        ("Aude;1", "no row of headers"),
        ("nom;pv\n", "nobody under the headers"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "Save it as xlsx or CSV"),
        (b"PK\x03\x04 a broken one", "Save it as xlsx or CSV"),
        pytest.param(
            f"nom;pv\n{'x' * 121};1", "row 2, column A (nom): This text is too long", id="long name"
        ),
        pytest.param(
            "nom;pv\n" + "".join(f"x{n};1\n" for n in range(2001)), "the limit is 2000 rows", id="many rows"
        ),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_row_and_column(content, message):
    assert message in refusal(content)


def test_a_formula_with_no_value_is_not_read_as_an_empty_cell():
    assert "row 2, column B: This formula" in refusal(workbook(A=[["nom", "pv"], ["Aude", "=10+5"]]))


def test_a_workbook_is_bounded_once_unzipped():
    saved = io.BytesIO(workbook(A=[["nom"], ["Aude"]]))
    with zipfile.ZipFile(saved, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", " " * 6_000_000)
    assert "the limit is 5 MB" in refusal(saved.getvalue())
