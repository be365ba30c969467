title: {en: Counting a category, it: Contare un carattere qualitativo}
inference: false

data:
  source: {en: Invented data, it: Dati inventati}
  values:
    transport: [bus, bicycle, foot, car]
    students: [18, 10, 8, 4]
  frequency: students
  columns:
    transport:
      name: {en: means of transport, it: mezzo di trasporto}
      article: {en: the, it: il}
      names:
        bus: {en: Bus, it: Autobus}
        bicycle: {en: Bicycle, it: Bicicletta}
        foot: {en: On foot, it: A piedi}
        car: {en: Car, it: Auto}

analyses:
  transport: {describe: transport}
plots:
  bars: {kind: bars, of: transport}

report:
  - text:
      en: |
        We asked {{ transport.n }} students how they come to class. The answers are names, so they
        cannot be added or put in order. All we can do is count them ([](#table)). Shares let us
        compare this class with one of another size, and the level with the highest count is the
        *mode*.
      it: |
        Abbiamo chiesto a {{ transport.n }} studenti come vengono a lezione. Le risposte sono nomi:
        non si possono sommare né ordinare, ma soltanto contare ([](#table)). Le frequenze relative
        permettono il confronto con una classe di numerosità diversa, e la modalità più frequente è
        la *moda*.
  - frequencies: {id: table}
  - plot: bars
  - slide: {en: 'How varied are the answers?', it: 'Quanto sono varie le risposte?'}
  - text:
      en: |
        - Two students, each drawn from the whole class, use the same means with probability
          $\sum f_i^2$.
        - What is left of 1 is Gini’s index of *heterogeneity*. *Entropy* measures the same idea.
        - Each is largest when the $k$ levels are equally frequent.
      it: |
        - Due studenti, estratti ciascuno dall’intera classe, usano lo stesso mezzo con probabilità
          $\sum f_i^2$.
        - Il complemento a 1 è l’indice di *eterogeneità* di Gini. L’*entropia* misura la stessa
          idea.
        - Entrambi sono massimi quando le $k$ modalità sono ugualmente frequenti.
    only: slides
  - text:
      en: |
        How varied are the answers? Draw a student at random, and then again from the whole class.
        Both use the same means with probability $\sum f_i^2$, and what is left of 1 is Gini’s
        index of *heterogeneity*. *Entropy* is another measure of the same idea. Each is largest
        when the $k$ levels are equally frequent, and is divided by that maximum to run from 0 to 1.
      it: |
        Quanto sono varie le risposte? Estraiamo a caso uno studente, e poi di nuovo uno dall’intera
        classe. I due usano lo stesso mezzo con probabilità $\sum f_i^2$, e il complemento a 1 è
        l’indice di *eterogeneità* di Gini. L’*entropia* misura la stessa idea in altro modo.
        Entrambi sono massimi quando le $k$ modalità sono ugualmente frequenti: divisi per quel
        massimo, vanno da 0 a 1.
  - worksheet
  - steps
  - summary
