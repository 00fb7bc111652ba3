# Reinforcements that wait outside a fight.
called:
  fr: "Le MJ appelle « {wave} » : {names}, dès le prochain tour."
  en: "The GM calls in “{wave}”: {names}, from the next round."
timed: {fr: "« {wave} » arrivera au tour {round}.", en: "“{wave}” will come in round {round}."}
held: {fr: "« {wave} » attend l’appel du MJ.", en: "“{wave}” waits for the GM’s call."}
error.twice: {fr: "Deux vagues s’appellent « {name} ».", en: "Two waves are called “{name}”."}
error.called: {fr: "« {wave} » est déjà en route.", en: "“{wave}” is already on its way."}
error.even:
  fr: "Ceux-là arrivent avec « {wave} ». Choisissez des combattants présents dès le début."
  en: "Those come with “{wave}”. Choose fighters who are there from the start."
error.in_a_join:
  fr: "Les vagues se décrivent avant le combat. Ces renforts-ci arrivent au prochain tour."
  en: "Waves are described before the fight. These reinforcements come in the next round."

title: {fr: "Renforts en réserve", en: "Reinforcements in reserve"}
call: {fr: "Faire entrer", en: "Call in"}
call.named: {fr: "Faire entrer : {wave}", en: "Call in: {wave}"}
hold: {fr: "Retenir", en: "Hold back"}
hold.named: {fr: "Retenir : {wave}", en: "Hold back: {wave}"}
at_round: {fr: "au tour {round}", en: "in round {round}"}
on_call: {fr: "à votre appel", en: "at your call"}
add: {fr: "Une vague de renforts", en: "A wave of reinforcements"}
nth: {fr: "Vague {number}", en: "Wave {number}"}
add_to: {fr: "Ajouter à cette vague", en: "Add to this wave"}
name: {fr: "Nom de la vague", en: "The wave’s name"}
round: {fr: "Arrive au tour", en: "Comes in round"}
hint:
  fr: "Les joueurs n’en savent rien avant son arrivée. Sans tour, elle attend votre appel, et le test d’équilibre ne la compte pas."
  en: "Players know nothing of it until it comes. With no round it waits for your call, and the balance check leaves it out."
remove: {fr: "Retirer la vague : {wave}", en: "Remove the wave: {wave}"}
move: {fr: "Entre en scène", en: "Comes in"}
from_the_start: {fr: "Dès le début", en: "From the start"}
