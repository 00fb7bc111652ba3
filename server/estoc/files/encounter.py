"""The encounter file: an encounter as a client would send it, and what its fighters are to play."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Field

from estoc import rulesets
from estoc.engine import Answer, Refusal, Text
from estoc.engine.fields import Field as SheetField
from estoc.engine.lineup import MAX_FIGHTERS, FighterSpec, Rules
from estoc.engine.map_spec import MapSpec
from estoc.engine.refusal import KeyPath, within
from estoc.engine.text import core
from estoc.engine.validation import validated
from estoc.files.cells import read_item
from estoc.files.document import Document, parse_document, plain_scalar, read_document
from estoc.files.house_rules.reading import house_rules_of
from estoc.files.house_rules.respelling import respelt
from estoc.files.map_file import read_map
from estoc.files.picture import MAX_BYTES, SUFFIXES, Picture, read_picture
from estoc.files.source import read_bytes
from estoc.text.keys import files_text, prepared_text
from estoc.wire.encounter import EncounterSpec


class Play(NamedTuple):
    answer: Answer
    key_path: KeyPath


class EncounterFile(NamedTuple):
    spec: EncounterSpec
    plays: Mapping[str, tuple[Play, ...]]
    """By fighter, for those who have `plays`. With a `count`, each copy gets the whole list."""
    key_paths: Mapping[str, KeyPath]
    """Where each fighter is described."""
    document: Document
    picture: Picture | None = None
    """The map's, if it comes from a file. It has an id only once a store keeps it."""
    warnings: tuple[Text, ...] = ()

    def with_picture(self, key: str | None) -> "EncounterFile":
        assert self.spec.map is not None
        pictured = MapSpec.model_validate(self.spec.map.model_dump(exclude_unset=True) | {"picture": key})
        return self._replace(spec=self.spec.model_copy(update={"map": pictured}))

    def located(self) -> AbstractContextManager[None]:
        """Give its line to any refusal whose place is in `spec`."""
        return self.document.located()


class _WrittenFighter(FighterSpec):
    plays: list[Any] | None = None


class _WrittenEncounter(EncounterSpec):
    fighters: list[_WrittenFighter] = Field(min_length=1, max_length=MAX_FIGHTERS)  # type: ignore[assignment]


def read_encounter(path: Path) -> EncounterFile:
    return _encounter_of(read_document(path), path.parent)


def parse_encounter(content: bytes | str, file: str, beside: MapSpec | None = None) -> EncounterFile:
    """An encounter that is in no folder. `beside` was read from the map or the picture that it names."""
    document = parse_document(content, file)
    given = document.value
    if beside and isinstance(given.get("map"), str):
        given["map"] = beside.model_dump(exclude_unset=True)
    elif beside and isinstance(given.get("map"), dict) and given["map"].get("picture"):
        given["map"]["picture"] = beside.picture
    for key, text in (("map", "error.map_file"), ("house_rules", "error.rules_file")):
        if isinstance(name := given.get(key), str):
            raise document.refusal(Refusal("invalid", prepared_text(text, name=name[:200]), (key,)))
    return _encounter_of(document, None)


def _encounter_of(document: Document, folder: Path | None) -> EncounterFile:
    given = _without_blanks(document.value)
    if isinstance(given.get("fighters"), list):
        given["fighters"] = [_without_blanks(each) for each in given["fighters"]]
    beside = given.pop("house_rules") if folder and isinstance(given.get("house_rules"), str) else None
    drawn = given.pop("map") if folder and isinstance(given.get("map"), str) else None
    with document.located():
        if not given and not drawn:
            raise Refusal("invalid", files_text("error.empty"))
        written = validated(_WrittenEncounter, given)
        with within("ruleset"):
            rules = rulesets.load(written.ruleset)
        spec = EncounterSpec.model_validate(
            written.model_dump(exclude_unset=True, exclude={"fighters": {"__all__": {"plays"}}})
        )
        if folder and beside is not None:
            house_rules = read_document(_beside(folder, beside))
            spec.house_rules = house_rules_of(house_rules, spec.ruleset).overrides
        elif spec.house_rules:
            document, spec.house_rules = respelt(document, spec.ruleset, spec.house_rules, ("house_rules",))
        # Its house rules may rest on a campaign's, and so are refused only when the fight opens.
        with suppress(Refusal):
            rules = rulesets.load(spec.ruleset, spec.house_rules)
        for described in spec.fighters:
            described.sheet = _unquoted(described.sheet, rules)
        plays: dict[str, tuple[Play, ...]] = {}
        key_paths: dict[str, KeyPath] = {}
        for index, fighter in enumerate(written.fighters):
            key_paths |= dict.fromkeys(_ids(fighter), ("fighters", index))
            if fighter.plays is not None:
                plays |= dict.fromkeys(_ids(fighter), tuple(_plays(fighter.plays, index)))
    encounter = EncounterFile(spec, plays, key_paths, document)
    return _with_map_files(encounter, folder, drawn) if folder else encounter


def _with_map_files(encounter: EncounterFile, folder: Path, drawn: str | None) -> EncounterFile:
    """Read the file that `map` names, or the one that its `picture` names."""
    spec = encounter.spec
    if drawn is not None:
        found = read_map(_beside(folder, drawn))
        spec.map = found.map
        return encounter._replace(picture=found.picture, warnings=tuple(found.warnings))
    if spec.map and spec.map.picture and spec.map.picture.lower().endswith(SUFFIXES):
        path = _beside(folder, spec.map.picture)
        spec.map = spec.map.model_copy(update={"picture": None})
        return encounter._replace(picture=read_picture(read_bytes(path, MAX_BYTES), str(path)))
    return encounter


def _beside(folder: Path, name: str) -> Path:
    return folder / name.replace("\\", "/")


def _without_blanks(given: Any) -> Any:
    """A key with no value counts as absent."""
    return (
        {key: value for key, value in given.items() if value is not None}
        if isinstance(given, dict)
        else given
    )


def _unquoted(sheet: dict[str, Any], rules: Rules) -> dict[str, Any]:
    """Some tools put every score in quotes."""
    scores = {field.id for field in rules.sheet_fields() if field.kind in ("number", "decimal")}
    read = {
        key: plain_scalar(value) if key in scores and isinstance(value, str) else value
        for key, value in sheet.items()
    }
    for field in rules.sheet_fields():
        if field.nameable and isinstance(items := read.get(field.id), list):
            read[field.id] = [_item(field, item) for item in items]
    return read


def _item(field: SheetField, item: Any) -> Any:
    """A weapon as people write it. One that is not understood is refused later, with its line."""
    with suppress(Refusal):
        return read_item(field, item) if isinstance(item, str) else item
    return item


def _ids(fighter: FighterSpec) -> list[str]:
    return [fighter.id] if fighter.count == 1 else [f"{fighter.id}-{n + 1}" for n in range(fighter.count)]


def _plays(written: list[Any], fighter_index: int) -> Iterator[Play]:
    for index, play in enumerate(written):
        key_path = ("fighters", fighter_index, "plays", index)
        params = dict(play) if isinstance(play, dict) else {"action": play}
        action = params.pop("action", None)
        if action is None:
            raise Refusal("invalid", core("error.required", field="action"), key_path)
        if not isinstance(action, str):
            raise Refusal("invalid", files_text("error.play", found=str(action)[:80]), key_path)
        yield Play(Answer(action, params), key_path)
