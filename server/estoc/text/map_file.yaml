# Maps and pictures that come from files.
no_map:
  fr: "Ce n’est ni une carte Universal VTT (.dd2vtt, .df2vtt, .uvtt), ni une image PNG, JPEG ou WebP. Dans Dungeondraft, exportez au format « Universal VTT »."
  en: "This is neither a Universal VTT map (.dd2vtt, .df2vtt, .uvtt) nor a PNG, JPEG or WebP picture. In Dungeondraft, export as “Universal VTT”."
damaged:
  fr: "Cette carte est abîmée ou incomplète : ce n’est pas du JSON valide. Exportez-la de nouveau."
  en: "This map is damaged or cut short: it is not valid JSON. Export it again."
no_picture:
  fr: "Ce n’est pas une image PNG, JPEG ou WebP, ou bien elle est abîmée."
  en: "This is not a PNG, JPEG or WebP picture, or else it is damaged."
too_big: {fr: "C’est trop gros : la limite est de {limit} Mo.", en: "This is too big: the limit is {limit} MB."}
pixels:
  fr: "Cette image est trop grande : la limite est de {limit} millions de pixels."
  en: "This picture is too large: the limit is {limit} million pixels."
too_many_walls:
  fr: "Cette carte a trop de murs : la limite est de {limit}."
  en: "This map has too many walls: the limit is {limit}."
gm_only: {fr: "Seul le MJ peut envoyer une carte ou une image.", en: "Only the GM may send a map or a picture."}
not_sent:
  fr: "Le serveur n’a pas pris l’image de la carte ({cause})."
  en: "The server did not take the map’s picture ({cause})."

without_picture: {fr: "La carte est lue sans son image. {cause}", en: "The map is read without its picture. {cause}"}
one_end:
  fr: "{count} {count|mur n’a qu’un bout, et est ignoré|murs n’ont qu’un bout, et sont ignorés} : voyez {first}."
  en: "{count} {count|wall has only one end, and is|walls have only one end, and are} left out: see {first}."
outside:
  fr: "{count} {count|mur est hors de la carte, et est ignoré|murs sont hors de la carte, et sont ignorés}."
  en: "{count} {count|wall is off the map, and is|walls are off the map, and are} left out."
no_walls: {fr: "Ce fichier ne contient aucun mur.", en: "This file holds no walls."}
guessed_grid:
  fr: "Une image n’a ni grille ni murs : elle reçoit {columns} × {rows} cases, à corriger au besoin."
  en: "A picture has no grid and no walls: it is given {columns} × {rows} cells, which you may correct."
