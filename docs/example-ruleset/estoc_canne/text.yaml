name: {fr: "La canne", en: "Canes"}
adresse: {fr: "Adresse", en: "Skill"}
touches: {fr: "Touches reçues", en: "Touches taken"}
frapper: {fr: "Frapper", en: "Strike"}
garde: {fr: "En garde", en: "Guard"}
ask: {fr: "Frapper, ou se garder ?", en: "Strike, or guard?"}
roll.attaque: {fr: "Attaque", en: "Attack"}
roll.parade: {fr: "Parade", en: "Parry"}
roll.test: {fr: "Test", en: "Test"}
touch: {fr: "{fighter} touche {target}.", en: "{fighter} touches {target}."}
parry: {fr: "{fighter} frappe, et {target} pare.", en: "{fighter} strikes, and {target} parries."}
test: {fr: "{fighter} teste son Adresse.", en: "{fighter} tests Skill."}
