import csv
import io
import re
from html.parser import HTMLParser

import aiohttp
import pytest
from markdown_it import MarkdownIt

from estoc.chronicle.markdown import CUT
from estoc.client import Refused
from tests.support.fights import begin, fighter, play_round
from tests.support.logs import FORMATS, REAL_NAME, ambush, command, exported

AWKWARD = (
    "<img src=x onerror=alert(1)>",
    "=1+1",
    "[[/r 1d6]]",
    "@everyone",
    "[a](b) *c* | `d`",
    "1. x;=2 &lt;",
)
OUR_TAGS = {"html", "head", "meta", "title", "style", "body", "main", "h1", "h2", "h3", "p", "em", "strong"}
OUR_TAGS |= {"div", "table", "thead", "tbody", "tr", "th", "td", "ul", "li", "span", "small", "del"}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, text):
        self.texts.append(text)


def rows_of(text, delimiter=","):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff")), delimiter=delimiter))


@pytest.fixture
async def awkward(gm):
    people = [fighter(f"f{n}", AWKWARD[n % 2], name=name) for n, name in enumerate(AWKWARD)]
    fight = await begin(gm, *people, title=AWKWARD[0])
    await play_round(fight)
    await fight.request("close")
    return fight.encounter


async def test_the_players_view_has_no_secret_in_any_format(local, gm):
    fight = await ambush(gm)
    player = await local.player(gm, "aude")
    secrets = (REAL_NAME, "Milady", "fendre", "ruling.gauge", "47.")
    for form in FORMATS:
        told = await exported(player, fight.encounter, form, lang="fr")
        assert "homme masqué" in told
        for secret in secrets:
            assert secret.lower() not in told.lower(), (form, secret)
    recap = await player.request("recap", encounter=fight.encounter, lang="fr")
    assert "L’homme masqué prend la fuite." in " ".join(recap["paragraphs"])
    assert REAL_NAME.lower() not in str(player.frames).lower()


async def test_the_gms_view_has_everything_and_is_his_alone(local, gm):
    fight = await ambush(gm)
    told = await exported(gm, fight.encounter, "md", view="gm")
    assert f"~~ *(undone)*\n  - ~~Aude de Brissac (Lunge) against {REAL_NAME} (Attack)~~" in told
    assert re.search(r"HP from \d+ to 47\. \*\(GM only\)\*", told)
    assert "| Milady |" in told
    player = await local.player(gm, "aude")
    for kind, body in (
        ("export", {"log": fight.encounter, "format": "md"}),
        ("recap", {"encounter": fight.encounter}),
    ):
        with pytest.raises(Refused) as refused:
            await player.request(kind, view="gm", **body)
        assert refused.value.code == "forbidden"


async def test_each_exchange_says_who_whom_what_the_dice_and_the_result(gm):
    fight = await begin(gm, fighter("a", name="Aude", dice=[15, 4]), fighter("b", name="Brissac", dice=[3]))
    await play_round(fight, a="se_fendre")
    (harm,) = next(each for each in fight.events if each["kind"] == "exchange")["harms"]
    for form in ("md", "html", "discord", "csv"):
        told = (await exported(gm, fight.encounter, form)).replace("\\", "")
        for part in ("Aude (Lunge) against Brissac (Attack)", "d20 [15, entered]", "Agility +5, Fencing +5"):
            assert part in told, (form, part)
        assert f"Brissac takes {harm['amount']} damage." in told
    row = next(each for each in rows_of(told) if each["Kind"] == "exchange")
    assert (row["Who"], row["Against"], row["Action"]) == ("Aude", "Brissac", "Lunge")
    assert sum(int(each["Harm"] or 0) for each in rows_of(told)) == harm["amount"]


@pytest.mark.parametrize("form", ["html", "fragment", "md"])
async def test_peoples_text_stays_text_in_a_page(gm, awkward, form):
    told = await exported(gm, awkward, form)
    page = Page(MarkdownIt().enable(["table", "strikethrough"]).render(told) if form == "md" else told)
    assert page.tags <= OUR_TAGS
    assert set(AWKWARD) <= set(page.texts)


async def test_a_page_needs_nothing_else(gm):
    told = await exported(gm, (await ambush(gm)).encounter, "html")
    assert "default-src 'none'" in told
    assert not re.search(r"src=|href=|url\(|@import|<script", told)


@pytest.mark.parametrize(("language", "delimiter"), [("en", ","), ("fr", ";")])
async def test_no_cell_is_a_formula_whichever_excel_opens_it(gm, awkward, language, delimiter):
    told = await exported(gm, awkward, "csv", lang=language)
    assert told.startswith("\ufeff") and told.endswith("\r\n")
    rows = rows_of(told, delimiter)
    assert {len(row) for row in rows} == {18}
    assert {"'=1+1", "'@everyone", "[[/r 1d6]]"} <= {cell for row in rows for cell in row.values()}
    for split_on in ",;":
        cells = [cell for row in csv.reader(io.StringIO(told), delimiter=split_on) for cell in row]
        assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


async def test_discord_pings_nobody_and_draws_no_link(gm, awkward):
    await gm.request("note", text="<@&123> @here https://example.org :smile:", private=False)
    session = (await gm.request("sessions"))["sessions"][0]["id"]
    told = await exported(gm, session, "discord")
    assert "@\u200beveryone" in told
    assert not re.search(r"@[^\u200b]|://|:smile|(?<!\\)<|(?<!\\)\]\(", told.replace(CUT, ""))


async def test_discord_pieces_fit_and_lose_nothing(gm):
    fight = await begin(gm, *(fighter(f"f{n}", "ab"[n % 2]) for n in range(8)))
    for _ in range(3):
        await play_round(fight)
    noted = await gm.request("note", text="⚔🗡" * 1500 + " " + "*" * 3000, private=False)
    told = await exported(gm, noted["session"], "discord")
    pieces = [piece.strip() for piece in told.split(CUT)]
    assert all(0 < len(piece.encode("utf-16-le")) // 2 <= 2000 for piece in pieces)
    assert not any(piece.splitlines()[-1].startswith("#") for piece in pieces)
    assert (told.count("🗡"), told.count("\\*")) == (1500, 3000)
    assert told.count(") against ") == sum(each["kind"] == "exchange" for each in fight.events)


async def test_the_command_line_exports_while_the_server_runs(local, gm, tmp_path):
    fight = await ambush(gm, close=False)
    printed = await command(local, "log", "export", fight.encounter, "--format", "md", "--lang", "fr")
    assert printed.out == await exported(gm, fight.encounter, "md", lang="fr", view="players")
    file = tmp_path / "fight.csv"
    await command(
        local, "log", "export", fight.encounter, "--format", "csv", "--view", "gm", "--output", file
    )
    assert file.read_bytes().decode() == await exported(gm, fight.encounter, "csv", view="gm")
    brief = await command(local, "log", "export", fight.encounter, "--brief")
    assert "In figures" in brief.out and "Blow by blow" not in brief.out


async def test_a_failed_export_leaves_the_file_as_it_was(local, gm, tmp_path):
    session = (await gm.request("note", text="x"))["session"]
    file = tmp_path / "kept.txt"
    file.write_text("kept")
    for arguments in (
        ("nope", "-o", file),
        (session, "--format", "jsonl", "-o", file),
        (session, "-o", file / "x"),
    ):
        assert (await command(local, "log", "export", *arguments)).code == 2
    assert file.read_text() == "kept"


async def test_http_serves_a_seat_what_it_may_see(local, gm):
    fight = await ambush(gm)
    player, stranger = await local.player(gm, "aude"), await local.gm("elsewhere")

    async with aiohttp.ClientSession(local.url) as http:

        async def get(key, tail=".md", **headers):
            headers |= {"Authorization": f"Bearer {key}"} if key else {}
            async with http.get(f"/log/{fight.encounter}{tail}", headers=headers) as response:
                return response, await response.text()

        response, told = await get(player.key, ".html?lang=fr")
        assert told == await exported(player, fight.encounter, "html", lang="fr")
        assert response.content_disposition.filename.endswith("-derriere-les-carmes.html")
        assert REAL_NAME in (await get(local.gm_key, ".csv?view=gm"))[1]
        for status, asked in (
            (401, get(None)),
            (401, get("wrong")),
            (401, get(None, f".md?key={local.gm_key}")),
            (401, get(player.key, Origin="http://localhost:1")),
            (403, get(player.key, ".md?view=gm")),
            (404, get(stranger.key)),
            (400, get(player.key, ".pdf")),
        ):
            assert (await asked)[0].status == status
