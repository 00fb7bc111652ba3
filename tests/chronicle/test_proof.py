import json

import pytest

from estoc.engine.chance import Seeds, keyed_face
from estoc.store.encounters import canonical, chained, digest
from tests.support.command import estoc
from tests.support.fights import begin, faces, fighter, play_round
from tests.support.logs import ambush, command, exported


@pytest.fixture
async def fight(gm):
    return await ambush(gm)


@pytest.fixture
async def lines(gm, fight):
    """The players' export, parsed. Item n is entry n."""
    return parsed(await exported(gm, fight.encounter, "jsonl"))


@pytest.fixture
def verify(tmp_path):
    def run(content, *options, encoding="utf-8"):
        text = content if isinstance(content, str) else "".join(f"{json.dumps(line)}\n" for line in content)
        file = tmp_path / "fight.jsonl"
        file.write_bytes(text.encode(encoding))
        return estoc("log", "verify", file, *options)

    return run


def parsed(text):
    return [json.loads(line) for line in text.splitlines()]


def dice_of(lines):
    return [
        (line["entry"], roll["id"], index, die)
        for line in lines[1:]
        for event in line.get("record", {}).get("events", ())
        for roll in event.get("rolls", ())
        for index, die in enumerate(roll.get("dice", ()))
    ]


def rechained(lines, *, closing_too=True):
    """What somebody who knows the format would do after a change."""
    last = ""
    for number, line in enumerate(lines[1:], 1):
        if line is lines[-1] and closing_too:
            line["record"]["events"][0]["text"]["params"]["hash"] = last
        last = chained(last, line.get("digest") or digest(canonical(line["record"])))
        line |= {"entry": number, "hash": last}
    return lines


def named(done):
    assert done.code == 1, done.out + done.err
    return json.loads(done.out)["entry"]


async def test_both_views_verify_and_print_the_hash_of_the_closing_card(gm, fight, verify):
    shown = fight.events[-1]["text"]["params"]["hash"]
    for view in ("players", "gm"):
        done = verify(await exported(gm, fight.encounter, "jsonl", view=view))
        assert done.code == 0, done.err
        assert done.out.splitlines()[-1] == shown
        assert fight.snapshot["commitments"]["open"] in done.out
        assert "the seed was chosen" in done.out


async def test_entered_dice_and_those_rolled_anew_are_told_from_the_rest(gm, fight, lines, verify):
    dice = [(entry, die) for entry, _, _, die in dice_of(lines)]
    entered = [entry for entry, die in dice if die["source"] == "entered"]
    anew = [entry for entry, die in dice if die.get("take")]
    found = verify(lines, "--json").json
    assert entered and anew and found["veiled_rolls"] and found["left_out"]
    assert found["entries_with"] == {"entered": entered, "anew": sorted(set(anew))}
    checked = len(dice) - len(entered) - len(anew)
    assert found["dice"] == {"checked": checked, "anew": len(anew), "entered": 1, "secret": 0}
    whole = verify(await exported(gm, fight.encounter, "jsonl", view="gm"), "--json").json
    assert (whole["dice"]["entered"], whole["veiled_rolls"], whole["left_out"]) == (2, 0, 0)
    assert whole["dice"]["checked"] > checked


async def test_seeds_leave_only_at_the_close_and_the_secret_one_only_for_the_gm(gm, verify):
    seeds, fight = Seeds.chosen(5), await ambush(gm, close=False, seed=5)
    for view in ("players", "gm"):
        told = await exported(gm, fight.encounter, "jsonl", view=view)
        assert seeds.open not in told and seeds.secret not in told
    refused = verify(told)
    assert refused.code == 2 and "not closed" in refused.err
    await fight.request("close")
    told = await exported(gm, fight.encounter, "jsonl")
    assert seeds.open in told and seeds.secret not in told
    assert seeds.secret in await exported(gm, fight.encounter, "jsonl", view="gm")


async def test_any_entry_changed_dropped_or_moved_is_named(lines, verify):
    for n in range(1, len(lines)):
        line = lines[n]
        change = {"record": line["record"] | {"at": 0}} if "record" in line else {"digest": "0" * 64}
        assert named(verify([*lines[:n], line | change, *lines[n + 1 :]], "--json")) == n
        assert named(verify([*lines[:n], *lines[n + 1 :]], "--json")) == n
    assert named(verify([*lines[:2], lines[3], lines[2], *lines[4:]], "--json")) == 2
    assert named(verify([*lines, lines[-1]], "--json")) == len(lines)


async def test_a_changed_die_is_named_even_if_the_chain_is_made_anew(lines, verify):
    entry, _, _, die = next(each for each in dice_of(lines) if each[3]["source"] == "open")
    die["face"] = die["face"] % die["faces"] + 1
    done = verify(rechained(lines))
    assert done.code == 1 and f"entry {entry} is wrong" in done.err and "the seed gives" in done.err


async def test_a_die_rolled_again_with_no_undo_is_named(gm, verify):
    fight = await begin(gm)
    await play_round(fight)
    await fight.request("close")
    lines = parsed(await exported(gm, fight.encounter, "jsonl"))
    entry, roll, index, die = dice_of(lines)[0]
    address = f"{roll}/{index}/d{die['faces']}"
    die |= {"take": 1, "face": keyed_face(lines[0]["seeds"]["open"], address, die["faces"], 1)}
    done = verify(rechained(lines), "--json")
    assert named(done) == entry and "rolled anew" in done.err


async def test_a_rewritten_story_cannot_keep_the_closing_hash(lines, verify):
    lines[1]["record"]["header"]["title"] = "Another"
    assert named(verify(rechained(lines, closing_too=False), "--json")) == len(lines) - 1


async def test_the_closing_entry_can_carry_nothing_more(lines, verify):
    lines[-1]["record"]["changes"] = {"outcome": None}
    assert named(verify(rechained(lines), "--json")) == len(lines) - 1


async def test_an_entry_that_stands_cannot_be_passed_off_as_undone(lines, verify):
    for n, line in enumerate(lines):
        if "events" in line.get("record", {}):
            stub = {"entry": n, "hash": line["hash"], "digest": digest(canonical(line["record"]))}
            assert verify([*lines[:n], stub, *lines[n + 1 :]]).code == 1, n


async def test_undos_within_undos_still_verify(gm, verify):
    fight = await begin(gm)
    for dice in ("anew", "keep", "anew"):
        await play_round(fight)
        await play_round(fight)
        await fight.request("undo", dice=dice)
        await play_round(fight, b="feinte")
    await fight.request("undo", entry=4, dice="keep")
    for action in ("attaque", "se_fendre", "attaque"):
        await play_round(fight, a=action)
    await fight.request(
        "amend", roll=[e for e in fight.events if "rolls" in e][-1]["rolls"][0]["id"], value=2
    )
    await fight.request("close")
    for view in ("players", "gm"):
        done = verify(await exported(gm, fight.encounter, "jsonl", view=view))
        assert done.code == 0, done.err


@pytest.mark.parametrize("change", [{"seeds": {"open": "00" * 32}}, {"seeds": None}, {"view": "gm"}])
async def test_the_head_cannot_lie(lines, verify, change):
    assert named(verify([lines[0] | change, *lines[1:]], "--json")) == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_a_file_saved_by_windows_verifies(gm, fight, verify, encoding):
    told = await exported(gm, fight.encounter, "jsonl")
    assert verify(told.replace("\n", "\r\n"), encoding=encoding).code == 0


async def test_a_cut_off_foreign_or_newer_file_is_explained(gm, fight, lines, verify, tmp_path):
    cut = verify((await exported(gm, fight.encounter, "jsonl"))[:-40])
    assert cut.code == 1 and "cut off" in cut.err
    for content, words in (
        ("", "not a jsonl"),
        ("[1]\n", "not a jsonl"),
        ([lines[0] | {"format": 2}], "update"),
    ):
        done = verify(content)
        assert done.code == 2 and words in done.err and "fight.jsonl" in done.err
    assert estoc("log", "verify", tmp_path / "nowhere").code == 2


async def test_undone_dice_are_checked_in_the_players_proof(gm, verify):
    fight = await begin(gm)
    await play_round(fight)
    thrown = faces(fight.events)
    await fight.request("undo", dice="anew")
    await play_round(fight)
    await fight.request("close")
    lines = parsed(await exported(gm, fight.encounter, "jsonl"))
    ((entry, dice),) = lines[0]["undone_dice"].items()
    assert [die[2] for die in dice] == thrown
    assert f"{len(thrown)} undone dice match the seed" in verify(lines).out
    assert named(verify([lines[0] | {"undone_dice": {"1": dice}}, *lines[1:]], "--json")) == 1
    dice[0][2] = dice[0][2] % dice[0][1] + 1
    assert named(verify(lines, "--json")) == int(entry)


async def test_undone_dice_do_not_name_somebody_shown_by_mistake(gm):
    fight = await begin(gm, fighter("a"), fighter("b"), fighter("milady", "b", visibility="hidden"))
    await fight.rule("visibility", fighter="milady", visibility="open")
    for who, target in (("a", "milady"), ("b", "a"), ("milady", "a")):
        await fight.answer(who, "attaque", target=target)
    await fight.request("undo", entry=2, dice="anew")
    await fight.request("close")
    told = await exported(gm, fight.encounter, "jsonl")
    listed = parsed(told)[0]["undone_dice"]
    assert listed and "milady" not in json.dumps(listed)


async def test_the_proof_of_an_open_fight_comes_with_a_warning(local, gm):
    fight = await begin(gm)
    assert "not closed" in (await gm.request("export", log=fight.encounter, format="jsonl"))["warning"]
    done = await command(local, "log", "export", fight.encounter, "--format", "jsonl")
    assert "not closed" in done.err and "not closed" in parsed(done.out)[0]["warning"]
    await fight.request("close")
    assert "warning" not in await gm.request("export", log=fight.encounter, format="jsonl")
