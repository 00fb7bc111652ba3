"""`--help`, in both languages."""

import typer

from estoc.cli import french_help
from estoc.cli.application import _application
from tests.support.command import estoc


def test_every_text_of_help_has_its_french_and_none_is_left_over():
    english = {each.help for each in french_help.helped(typer.main.get_command(_application()))}
    assert english == french_help.translations()["texts"].keys()


def test_help_follows_the_language():
    french = estoc("log", "export", "--help", ESTOC_LANG="fr").out
    assert all(part in french for part in ("Exporte un combat", "[obligatoire]", "Affiche cette aide"))
    assert "Lance le serveur." in estoc("--lang", "fr", "--help").out
    assert "L’adresse d’écoute" in estoc("serve", "--lang", "fr", "--help").out
    assert "Run the server." in estoc("--help").out
