title: {en: The linear model, it: Il modello lineare}
subtitle:
  en: From the assumptions to the forecast, with worked examples
  it: Dalle ipotesi alla previsione, con esempi svolti
lang: [en, it]

report:
  - slide: {en: The course and the data, it: Il corso e i dati}
  - text:
      en: |
        This handout follows Leonardo Grilli’s course *Advanced statistical models* and its
        textbook, *Regression: Models, Methods and Applications*, by L. Fahrmeir, T. Kneib, S. Lang
        and B. Marx (Springer). The example on books and ability comes from the course; the wording
        and the calculations are ours.

        One data set, from a chemical plant, is real. The others are simulated or made up, and say
        so. A simulation has known parameters, so we can see how near the estimates come.
      it: |
        Questa dispensa segue il corso *Advanced statistical models* di Leonardo Grilli e il suo
        libro di testo, *Regression: Models, Methods and Applications* di L. Fahrmeir, T. Kneib,
        S. Lang e B. Marx (Springer). L’esempio su libri e abilità viene dal corso; il testo e i
        calcoli sono nostri.

        Solo i dati di un impianto chimico sono reali; gli altri sono simulati o inventati, e lo si
        dichiara. In una simulazione i parametri sono noti, e si può vedere quanto le stime vi si
        avvicinano.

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
