"""YAML and JSON as people write and save them."""

import json

import pytest

from estoc import rulesets
from estoc.files.document import parse_document
from estoc.files.source import FileRefusal

TEXT = "name: L’Écorcheur\nsheet:\n  pv: 12\n"
VALUE = {"name": "L’Écorcheur", "sheet": {"pv": 12}}


def read(content):
    return parse_document(content, "file").value


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_encoding_reads_the_same(encoding, newline):
    assert read(TEXT.replace("\n", newline).encode(encoding)) == VALUE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["André", "Éloi", "clés", "L’œuf à 5 €", "ÉTÉ…", "« Ça »"])
@pytest.mark.parametrize("end", ["", "\r\n", "\r\n\x1a"])
def test_a_short_french_file_is_not_taken_for_another_language(encoding, name, end):
    assert read(f"nom: {name}{end}".encode(encoding)) == {"nom": name}


def test_the_only_accent_may_come_at_the_end_of_a_long_file():
    assert read(("# note\n" * 50_000 + "nom: Éloi").encode("cp1252")) == {"nom": "Éloi"}


def test_text_pasted_from_a_web_page_reads_the_same():
    assert read("name\u00a0: L’E\u0301corcheur\n\u200bsheet:\n\u00a0\u00a0pv:\u00a012") == VALUE


def test_json_may_have_tabs_and_escapes():
    value = {"name": "🗡 \\ud83d\\udde1 é/\t", "list": [1.5, 1e-07, None, True, "true"]}
    assert read(json.dumps(value, indent="\t")) == value


def test_an_escaped_nul_is_refused_with_its_line():
    with pytest.raises(FileRefusal) as refused:
        read('name: Aude\ntitle: "a\\0b"')
    assert refused.value.line == 2


def test_only_true_and_false_are_booleans_and_numbers_are_decimal():
    found = read("list: [no, on, y, TRUE, false, 010, 1:30, 2026-01-02, .inf, −4, '5']")["list"]
    assert found == ["no", "on", "y", True, False, 10, "1:30", "2026-01-02", ".inf", -4, "5"]


def test_an_alias_is_a_copy_that_can_be_amended():
    found = read("a: &guard {pv: 1, armes: [epee]}\nb: {<<: *guard, pv: 2}")
    assert found["b"] == {"pv": 2, "armes": ["epee"]}
    assert found["b"]["armes"] is not found["a"]["armes"]


LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("a: 1\nb: 2\na: 3", 3, "already on line 1"),
        ('{"a": 1,\n"a": 2}', 2, "already on line 1"),
        ("a:\n\tb: 1", 2, "A tab"),
        ("a: 1\ntitle: Acte I: le duel", 2, "not valid YAML"),
        ('a: 1\nb: "open\nc: 2\nd: 3', 2, "not valid YAML"),
        ("a: 1\n---\nb: 2", 3, "second document"),
        ("a: !!python/name:os.getcwd x", 1, "tags"),
        ("a: &self [*self]", 1, "refers to no"),
        ("[a]: 1", 1, "plain word"),
        ("- a", 1, "key: value"),
        (b"a: 1\nb: \x00", 2, "not readable text"),
        pytest.param("a: " + "[" * 100_000, 1, "limit is 16", id="nesting"),
        pytest.param(LAUGHS, 6, "limit is 50000", id="aliases"),
        pytest.param(f"a: &a {'x' * 400_000}\nb: [*a, *a]", 2, "limit is 1000 kB", id="long aliases"),
        pytest.param("#" * 1_000_001, None, "limit is 1000 kB", id="size"),
    ],
)
def test_a_fault_has_its_line_and_its_cause(content, line, cause):
    with pytest.raises(FileRefusal) as refused:
        read(content)
    assert refused.value.line == line
    assert cause in rulesets.say(refused.value.text)
