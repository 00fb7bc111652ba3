# Un élève défie le prévôt. / A pupil takes on the provost.
ruleset: canne
title: À la salle d’armes
fighters:
  - {id: eleve, name: L’Élève, side: Élèves, sheet: {adresse: 2}}
  - {id: prevot, name: Le Prévôt, side: Maîtres, pilot: plain, sheet: {adresse: 3}}
