credit: {fr: "D’après « Les Lames du Cardinal ».", en: "After “Les Lames du Cardinal”."}
notes: []
