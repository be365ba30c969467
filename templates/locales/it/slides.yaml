slides:
  name: Diapositive
  working: I calcoli
  sources: Fonti
