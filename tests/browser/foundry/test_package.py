"""What Foundry reads before it runs any code: the manifest, and the translations."""

import json
import re

from estoc import __version__
from tests.browser.foundry.standin.server import MODULE

MANIFEST = json.loads((MODULE / "module.json").read_text(encoding="utf-8"))
WORDS = {
    language["lang"]: json.loads((MODULE / language["path"]).read_text(encoding="utf-8"))
    for language in MANIFEST["languages"]
}
SOURCES = {path: path.read_text(encoding="utf-8") for path in (MODULE / "foundry").rglob("*.js")}


def test_the_manifest_names_files_that_exist_by_relative_paths():
    paths = [*MANIFEST["esmodules"], *MANIFEST["styles"], *(each["path"] for each in MANIFEST["languages"])]
    assert [path for path in paths if path.startswith("/") or not (MODULE / path).is_file()] == []


def test_the_manifest_asks_for_a_socket_and_claims_no_verified_generation():
    assert (MANIFEST["id"], MANIFEST["version"], MANIFEST["socket"]) == ("estoc", __version__, True)
    assert MANIFEST["compatibility"] == {"minimum": "13", "maximum": "14"}


def test_both_languages_have_the_same_keys_and_placeholders():
    def placeholders(words):
        return {key: set(re.findall(r"{\w+}", text)) for key, text in words.items()}

    assert placeholders(WORDS["fr"]) == placeholders(WORDS["en"])


def test_no_text_has_a_plural_which_foundry_would_not_format():
    assert [
        key for words in WORDS.values() for key, text in words.items() if re.search(r"{\w+\|", text)
    ] == []


def test_no_key_is_the_prefix_of_another():
    # Foundry would fail to load the whole file.
    keys = WORDS["en"]
    assert [key for key in keys if any(other.startswith(f"{key}.") for other in keys)] == []


def test_the_code_and_the_translations_name_the_same_keys():
    code = "\n".join(SOURCES.values())
    keys = {key.removeprefix("ESTOC.") for key in WORDS["en"]}
    families = "|".join({key.split(".")[0] for key in keys if "." in key})
    spelt = set(re.findall(rf'"(?:ESTOC\.)?((?:{families})\.[\w.]+)"', code))
    spelt |= set(re.findall(r'(?:word\("|"ESTOC\.)([\w.]+)"', code))
    built = tuple(re.findall(rf"`(?:ESTOC\.)?((?:{families})\.)\$", code))
    assert spelt - keys == set()
    assert {key for key in keys - spelt if not key.startswith(built)} == set()


def test_each_cause_and_cure_of_the_connection_test_has_its_words():
    table = re.search(r"CURES = {(.*?)};", SOURCES[MODULE / "foundry/link/diagnosis.js"], re.DOTALL)[1]
    needed = {f"ESTOC.cause.{cause}" for cause in re.findall(r"(\w+):", table)}
    needed |= {f"ESTOC.cure.{cure}" for cure in re.findall(r'"(\w+)"', table)}
    assert len(needed) > 20
    assert needed <= WORDS["en"].keys()


def test_the_system_is_of_the_modules_version_and_names_its_actor_in_both_languages():
    system = json.loads((MODULE / "system/system.json").read_text(encoding="utf-8"))
    for key in ("version", "compatibility"):
        assert system[key] == MANIFEST[key]
    english, french = (
        json.loads((MODULE / "system" / each["path"]).read_bytes()) for each in system["languages"]
    )
    assert (
        english.keys()
        == french.keys()
        >= {f"TYPES.Actor.{kind}" for kind in system["documentTypes"]["Actor"]}
    )
