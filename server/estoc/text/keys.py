"""A builder of texts for each catalogue beside this file: `server_text("paused")` is `server.paused`."""

from estoc.engine.text import texts

balance_text = texts("balance")
cast_text = texts("cast")
chronicle_text = texts("chronicle")
cli_text = texts("cli")
files_text = texts("files")
launcher_text = texts("launcher")
manual_text = texts("manual")
map_file_text = texts("map_file")
pilot_text = texts("pilot")
prepared_text = texts("prepared")
publish_text = texts("publish")
server_text = texts("server")
sheet_text = texts("sheet")
