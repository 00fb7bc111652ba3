import pytest

from estoc import rulesets
from estoc.chronicle.prose import Prose, name
from estoc.chronicle.tally import Tally
from estoc.chronicle.wording import Wording
from estoc.text import LANGUAGES
from estoc.text.short_names import short_names
from estoc.text.trades import Lexicon, trade_of


def french(template, *names):
    return Prose(Wording("fr")).finish(template.format(*map(name, names)))


@pytest.mark.parametrize(
    ("who", "of", "to"),
    [
        ("Aude", "d’Aude", "à Aude"),
        ("Éléonore", "d’Éléonore", "à Éléonore"),
        ("Gaspard", "de Gaspard", "à Gaspard"),
        ("Henri", "d’Henri", "à Henri"),
        ("Hans", "de Hans", "à Hans"),
        ("Yves", "d’Yves", "à Yves"),
        ("Yolande", "de Yolande", "à Yolande"),
        ("Le Vicomte", "du Vicomte", "au Vicomte"),
        ("Les Frères Noirs", "des Frères Noirs", "aux Frères Noirs"),
        ("La comtesse", "de la comtesse", "à la comtesse"),
        ("La Fargue", "de La Fargue", "à La Fargue"),
        ("L’Écorcheur", "de l’Écorcheur", "à l’Écorcheur"),
        ("Un homme masqué", "d’un homme masqué", "à un homme masqué"),
        ("Des ombres", "d’ombres", "à des ombres"),
        ("? 2", "de la deuxième silhouette", "à la deuxième silhouette"),
        ("Leclerc", "de Leclerc", "à Leclerc"),
        ("Garde 2", "du deuxième garde", "au deuxième garde"),
        ("Archer 32", "de l’archer 32", "à l’archer 32"),
        ("Spadassin", "d’un spadassin", "à un spadassin"),
        ("Capitaine de Vaudrec", "du capitaine de Vaudrec", "au capitaine de Vaudrec"),
        ("Équipage du Faucon", "de l’équipage du Faucon", "à l’équipage du Faucon"),
        ("Capitaine Fracasse", "de Capitaine Fracasse", "à Capitaine Fracasse"),
        ("d’Artagnan", "de d’Artagnan", "à d’Artagnan"),
    ],
)
def test_names_elide_and_contract(who, of, to):
    assert french("Les coups de {}.", who) == f"Les coups {of}."
    assert french("On se rend à {}.", who) == f"On se rend {to}."


@pytest.mark.parametrize(
    ("who", "told"),
    [
        ("Un homme masqué", "Voici un homme masqué. L’homme masqué rit. On parle à l’homme masqué."),
        ("Un hallebardier", "Voici un hallebardier. Le hallebardier rit. On parle au hallebardier."),
        ("une dame voilée", "Voici une dame voilée. La dame voilée rit. On parle à la dame voilée."),
    ],
)
def test_a_stranger_is_known_once_he_has_been_met(who, told):
    assert french("Voici {0}. {0} rit. On parle à {0}.", who) == told


def test_a_word_that_only_ends_like_a_preposition_is_left_alone():
    assert (
        french("Il garde {} et attaque {}.", "Aude", "Le Vicomte") == "Il garde Aude et attaque le Vicomte."
    )


def test_french_repeats_the_preposition_and_crowds_are_counted():
    prose = Prose(Wording("fr"))
    people = prose.names(["Aude", "Garde 1", "Garde 2", "Drac 1", "Drac 2", "Drac 3", "Le Vicomte"])
    assert prose.finish(f"Gloire à {people}.") == "Gloire à Aude, à deux gardes, à trois Drac et au Vicomte."


@pytest.mark.parametrize(
    ("language", "who", "told"),
    [
        ("fr", "Garde", "Un garde, le garde, le premier garde, trois gardes, les trois gardes"),
        ("fr", "Recrue", "Une recrue, la recrue, la première recrue, trois recrues, les trois recrues"),
        (
            "fr",
            "Homme de main",
            "Un homme de main, l’homme de main, le premier homme de main, trois hommes de main,"
            " les trois hommes de main",
        ),
        (
            "fr",
            "Garde royal",
            "Un garde royal, le garde royal, le premier garde royal, trois gardes royaux,"
            " les trois gardes royaux",
        ),
        ("en", "Sentry", "A sentry, the sentry, the first sentry, three sentries, the three sentries"),
        ("en", "Pikeman", "A pikeman, the pikeman, the first pikeman, three pikemen, the three pikemen"),
    ],
)
def test_a_trade_takes_an_article_a_rank_or_a_number(language, who, told):
    prose, band = Prose(Wording(language)), [f"{who} {number}" for number in (1, 2, 3)]
    mentions = [name(who), name(who), name(band[0]), prose.names(band), prose.names(band)]
    assert prose.finish(", ".join(mentions)) == told


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", rulesets.installed())
def test_ready_made_extras_are_known_trades(game, language):
    for extra in rulesets.extras(game).values():
        lexicon = Lexicon(rulesets.catalogue(language), language)
        assert trade_of(extra["name"][language].partition(" (")[0], lexicon), extra["name"]


@pytest.mark.parametrize(
    ("language", "band", "told"),
    [
        ("fr", ["? 1", "? 2", "? 3"], "Trois silhouettes"),
        ("fr", ["Une silhouette"] * 3, "Trois silhouettes"),
        ("fr", ["Un homme masqué 1", "Un homme masqué 2"], "Deux hommes masqués"),
        ("fr", ["Lame noire 1", "Lame noire 2", "Lame noire 3"], "Trois «\u00a0Lame noire\u00a0»"),
        ("en", ["? 1", "? 2"], "Two strangers"),
        ("en", ["Garde 1", "Garde 2", "Garde 3"], "Three Gardes"),
    ],
)
def test_a_band_is_counted_in_words(language, band, told):
    prose = Prose(Wording(language))
    assert prose.finish(prose.names(band)) == told


def test_a_trade_takes_the_gender_of_the_fighter():
    prose = Prose(Wording("fr"), genders={"Pirate 1": "feminine"})
    assert (
        prose.finish(f"{name('Pirate 1')} rit de {name('Pirate 2')}.")
        == "La première pirate rit du deuxième pirate."
    )


@pytest.mark.parametrize(
    ("language", "who", "told"),
    [("fr", "Ninon", "Elle"), ("fr", "Alix", "Elle"), ("fr", "Garde 2", "Il"), ("fr", "Camille", "Camille"),
     ("en", "Alix", "She"), ("en", "Guard", "A guard")],
)  # fmt: skip
def test_a_pronoun_stands_only_for_somebody_whose_gender_is_known(language, who, told):
    prose = Prose(Wording(language), genders={"Alix": "feminine"})
    assert prose.finish(prose.pronoun(who)) == told


def test_a_hero_is_never_taken_for_a_trade():
    prose = Prose(Wording("fr"), heroes=["Loup"])
    assert prose.finish(f"{name('Loup')} touche {name('Garde')}.") == "Loup touche un garde."


def test_english_has_its_own_articles():
    prose = Prose(Wording("en"))
    told = "Here is {0}. {0} hits {1}.".format(name("A masked man"), name("Le Vicomte"))
    assert prose.finish(told) == "Here is a masked man. The masked man hits Le Vicomte."


def test_only_a_first_name_of_ones_own_stands_for_the_whole():
    heroes = ["Aude de Brissac", "Comte de Guiche", "Jean de Lys", "Frère Anselme"]
    assert short_names(heroes, [*heroes, "Jean le Borgne"]) == {"Aude de Brissac": "Aude"}


@pytest.mark.parametrize(
    ("kind", "die", "roll", "luck"),
    [
        ("exchange", {"face": 20}, {}, 0.975),
        ("exchange", {"face": 20}, {"under": True}, 0.025),
        ("exchange", {"face": 20, "subtracted": True}, {}, 0.025),
        ("test", {"face": 10}, {"goal": 15}, 0.475),
        ("test", {"face": 20}, {}, None),
    ],
)
def test_luck_is_a_dies_rank_the_right_way_up_and_a_roll_counts_once(kind, die, roll, luck):
    tally = Tally()
    for _ in range(2):
        tally.count(
            {"kind": kind, "rolls": [{"id": "r", "fighter": "a", "dice": [{"faces": 20} | die]} | roll]}
        )
    assert tally.of["a"].luck == pytest.approx(luck)
    assert tally.of["a"].dice == (luck is not None)
