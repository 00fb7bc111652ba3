"""The house rules that a campaign keeps, one set a game."""

from estoc import rulesets
from estoc.campaign.characters import Cast, Member
from estoc.engine import Refusal
from estoc.engine.fields import fill
from estoc.engine.lineup import Rules
from estoc.files.house_rules.drafts import Draft, draft_of_text
from estoc.files.source import FileRefusal
from estoc.store.campaigns import Json, delete_document, documents, put_document
from estoc.store.database import Database, Statement
from estoc.text.keys import cast_text

_KIND = "house_rules"


class Games:
    """The games by id, as one campaign plays them."""

    def __init__(self, overrides: dict[str, Json]) -> None:
        self._overrides = overrides
        self._loaded: dict[str, Rules] = {}

    @classmethod
    async def read(cls, db: Database, campaign: str) -> "Games":
        return cls(await house_rules(db, campaign))

    def __getitem__(self, ruleset: str) -> Rules:
        if ruleset not in self._loaded:
            self._loaded[ruleset] = rulesets.load(ruleset, self._overrides.get(ruleset, {}))
        return self._loaded[ruleset]


async def house_rules(db: Database, campaign: str) -> dict[str, Json]:
    """The overrides of each game's data, by ruleset."""
    return {key: body["rules"] for key, body in (await documents(db, campaign, _KIND)).items()}


async def saved_rules(db: Database, campaign: str, ruleset: str) -> Draft:
    rulesets.load(ruleset)
    body = (await documents(db, campaign, _KIND)).get(ruleset, {})
    return Draft(body.get("text", ""), body.get("rules", {}), body.get("pages", {}))


async def replace_rules(
    db: Database, campaign: str, ruleset: str, content: bytes | str, file: str
) -> Statement:
    """What to commit. Rules that would spoil a sheet of the cast, by taking its weapon away, are refused."""
    text, overrides, pages = draft_of_text(ruleset, content, file, await saved_rules(db, campaign, ruleset))
    before, after = await Games.read(db, campaign), Games({ruleset: overrides})
    for member in (await Cast.read(db, campaign)).members.values():
        if (fault := _fault(after, ruleset, member)) and not _fault(before, ruleset, member):
            raise FileRefusal(file, cast_text("error.spoils", name=member.name, reason=fault.text))
    if not text.strip():
        return delete_document(campaign, _KIND, ruleset)
    return put_document(campaign, _KIND, ruleset, {"rules": overrides, "text": text, "pages": pages})


def _fault(games: Games, ruleset: str, member: Member) -> Refusal | None:
    try:
        if ruleset in member.sheets:
            fill(games[ruleset].sheet_fields(), member.sheets[ruleset])
    except Refusal as refusal:
        return refusal
    return None
