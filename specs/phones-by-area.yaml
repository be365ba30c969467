# One report for each area: phones-by-area-Centro, -Sud and -Nord.
each: area
title: "Computers and mobile phones in 1997: {{ each }}"

data:
  file: data/phones.csv
  label: country
  source: G. A. Micheli, lecture B.8; some cells recovered from its results
  columns:
    computers: {singular: computer, unit: per 100 inhabitants}
    phones: {name: mobile phones, singular: mobile phone, unit: per 100 inhabitants}
    area: {names: {Centro: Central Europe, Sud: Southern Europe, Nord: Northern Europe}}
    country:
      names: {
        Belgio: Belgium, Francia: France, Germania: Germany, Olanda: Netherlands,
        Svizzera: Switzerland, Grecia: Greece, Italia: Italy, Portogallo: Portugal, Spagna: Spain,
        Danimarca: Denmark, Finlandia: Finland, Svezia: Sweden, Norvegia: Norway}
formula: phones ~ computers
notes: {fragile: expected}

plots:
  cloud:
    show: [labels, equation]
    caption: The {{ fit.n }} countries of the area, and their line

report:
  - summary
  - plot: cloud
  - worksheet
  - steps
