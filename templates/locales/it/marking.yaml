marks:
  title: Punteggi
  id: Codice
  name: Nome
  line: Riga
  given: Risposta
  why: Motivo
  students: Studenti
  mean: Media
  share: Quota dei punti (%)
  state: Nota
  provisional: provvisorio
  absent: assente
  absent_sheet: Assenti
  to_check: Da controllare
  to_check_text: Se serve, si corregga il foglio delle risposte e si ripeta la correzione.
  pending: "{count} risposte non hanno ancora punti, quindi i totali a cui mancano sono provvisori."
  pending_one: Una risposta non ha ancora punti, quindi il totale di quel compito è provvisorio.
  summary: "Sono stati corretti {count} compiti. Su {most}, la media è {mean} e la mediana {median}; i totali vanno da {low} a {high}."
  summary_one: È stato corretto un compito. Il totale è {mean} su {most}.
  absentees: "{count} studenti non hanno risposte, e quindi nessun punteggio: {ids}."
  absentees_one: "Uno studente non ha risposte, e quindi nessun punteggio: {ids}."
  questions: Com’è andata ogni domanda
  questions_sheet: Domande
  questions_note: I conteggi sono di studenti. Una risposta «coerente» è errata, ma discende correttamente da errori precedenti dello stesso studente.
  questions_live: Dove i numeri di una domanda cambiano con la copia, sono quelli della copia {id}.
  parts: Esercizio
  questions_alt: La quota dei punti di ogni domanda ottenuta dalla classe.
  earned: ottenuti direttamente
  earned_carried: coerenti con un errore precedente
  mistakes: Gli errori più frequenti
  mistakes_sheet: Errori
  no_mistakes: Nessuna risposta mostra uno degli errori tipici.
  in_questions: Nelle domande
  totals: Totali
  totals_alt: Quanti studenti hanno ciascun totale.
  answers: Risposte
  verdicts: Esiti
  live: Se qui si cambia un punteggio, i totali si aggiornano. Le pagine per gli studenti seguono solo il foglio delle risposte.

verdict:
  right: Esatta
  carried: Coerente
  mistake: Errore tipico
  wrong: Errata
  blank: In bianco
  open: Valutata dal docente
  unreadable: In sospeso

feedback:
  title: "{whose} · Correzione"
  total: "**Il tuo totale è {total} su {most}.**"
  provisional: È provvisorio, perché non tutte le risposte sono state valutate.
  points: "{verdict} · {points} su {most}"
  carried_title: Metodo corretto
  given: Hai risposto {given}.
  answer: La risposta esatta è {answer}.
  carried: La tua discende correttamente da quella che hai dato alla domanda {sources}, che era errata.
  carried_many: La tua discende correttamente da quelle che hai dato alle domande {sources}, che erano errate.
  mistake: "Errore probabile: {cause}."
  essay: Questa domanda deve ancora essere valutata.
  unreadable: Quanto è stato registrato, {given}, non è leggibile. Lo controllerà il docente.

doubt:
  date: "sembra una data o un’ora, in cui un foglio di calcolo trasforma 1/2 o 1.5: va riscritta in una cella con formato testo"
  grouped: "ha il separatore delle migliaia: vanno scritte le sole cifre"
  no_number: non è un numero né una frazione
  no_option: non è la lettera di una delle opzioni
  no_points: per una domanda aperta si scrivono i punti assegnati, da 0 al suo valore
  unmarked: "questa domanda aperta non ha punti: si scriva 0, o un trattino se è rimasta in bianco"
  thousands: letta come decimale è errata, ma sarebbe esatta se il separatore indicasse le migliaia
  lost_mark: è errata, ma sarebbe esatta se un foglio di calcolo avesse preso il separatore decimale per quello delle migliaia
  percent: è errata, ma sarebbe esatta con il segno di percentuale
  day: è errata, e potrebbe essere una data che il foglio di calcolo mostra come numero
  essay: "si aggiunga al report una colonna «Punti {number}», con i punti assegnati"
  name: per questo codice la chiave ha il nome {name}

practice:
  title: Esercitazione
  how: Scrivi una risposta e premi Invio per verificarla. Vanno bene la virgola, il punto decimale o una frazione.
  check: Verifica
  working: Mostra lo svolgimento
  again: Nuovi numeri
  variant: Variante {number} di {count}
  score: "Esatte: {right} su {count}"
  points: "{count} punti"
  points_one: 1 punto
  right: Esatto.
  wrong: Non ancora. Riprova, o apri lo svolgimento.
  mistake: "Non ancora. {feedback}"
  unreadable: Scrivi un numero come 2,5 oppure 2.5 oppure 5/2, senza separatore delle migliaia.
  answer: "Risposta: {answer}"
  model: Una possibile risposta
  no_script: Questa pagina richiede JavaScript e un browser del 2023 o successivo.
