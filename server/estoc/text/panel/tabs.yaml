# The list of the tabs that have no button, in a narrow host.
tab.more: {fr: "Plus", en: "More"}
