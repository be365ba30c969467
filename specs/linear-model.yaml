title: {en: The linear model, it: Il modello lineare}
subtitle:
  en: From the assumptions to the forecast, with worked examples
  it: Dalle ipotesi alla previsione, con esempi svolti
lang: [en, it]

report:
  - text:
      en: |
        This handout follows the topics of Leonardo Grilli's course *Advanced statistical models*
        and of its textbook, *Regression: Models, Methods and Applications*, by L. Fahrmeir,
        T. Kneib, S. Lang and B. Marx (Springer). The example on books and ability comes from the
        course; the wording and the calculations are ours, and so are any mistakes.

        One data set, from a chemical plant, is real. The others are simulated or made up, and are
        marked as such. Simulation has one advantage for a learner: the true parameters are known,
        so we can see how near the estimates come.
      it: |
        Questa dispensa segue gli argomenti del corso *Advanced statistical models* di Leonardo
        Grilli e del suo libro di testo, *Regression: Models, Methods and Applications* di
        L. Fahrmeir, T. Kneib, S. Lang e B. Marx (Springer). L'esempio su libri e abilità viene dal
        corso; il testo e i calcoli sono nostri, come gli eventuali errori.

        Solo i dati di un impianto chimico sono reali. Gli altri sono simulati o inventati, e lo si
        dichiara ogni volta. Per chi studia, la simulazione ha un vantaggio: i veri parametri sono
        noti, e si può vedere quanto le stime vi si avvicinano.

chapters:
  - linear-model/assumptions.yaml
  - linear-model/multiple.yaml
  - linear-model/cause.yaml
  - linear-model/matrices.yaml
  - linear-model/likelihood.yaml
  - linear-model/determination.yaml
  - linear-model/transformations.yaml
  - linear-model/polynomials.yaml
  - linear-model/autocorrelation.yaml
