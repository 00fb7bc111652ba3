import hashlib
import hmac
from collections import Counter

from estoc.engine.chance import Seeds, keyed_face
from tests.support.fights import BLADE
from tests.support.scenes import Scene

SEED = "ab" * 32


def test_a_face_is_the_documented_hash():
    digest = hmac.new(bytes.fromhex(SEED), b"1/a/melee/b/0/0/d20/0/0", hashlib.sha256).digest()
    assert keyed_face(SEED, "1/a/melee/b/0/0/d20", 20, 0) == int.from_bytes(digest[:8]) % 20 + 1


def test_a_die_whose_faces_fit_the_range_badly_is_still_even():
    # With a plain modulo, the lower third of this die would come up half the time.
    faces = 3 * 2**62
    low = sum(keyed_face(SEED, str(address), faces, 0) <= 2**62 for address in range(3000))
    assert 900 < low < 1100


def test_a_d20_is_even():
    counts = Counter(keyed_face(SEED, str(address), 20, 0) for address in range(10_000))
    assert sorted(counts) == list(range(1, 21))
    assert sum((count - 500) ** 2 / 500 for count in counts.values()) < 43.8  # χ², 19 degrees, p = 0.001


def test_one_fighter_s_dice_do_not_rest_on_what_others_do():
    def roll_of_a(action):
        scene = Scene("gant-epee", a=BLADE, b=BLADE | {"armes": ["rapiere", "poignard"]})
        return scene.play(a="attaque", b=action).rolls("a", "melee")[0].dice

    assert roll_of_a("attaque") == roll_of_a("deux_armes")


def test_a_veiled_fighter_rolls_from_the_seed_that_players_never_get():
    scene = Scene("gant-epee", a=BLADE, b=BLADE | {"visibility": "veiled"}).play(a="attaque", b="attaque")
    seeds = Seeds.chosen(1)
    for who, seed in (("a", seeds.open), ("b", seeds.secret)):
        die = scene.rolls(who, "melee")[0].dice[0].die
        assert die.face == keyed_face(seed, die.address, 20, 0)
    assert scene.rolls("a", "melee")[0].id == "1/a/melee/~1/0"
