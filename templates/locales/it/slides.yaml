slides:
  name: Diapositive
  working: I calcoli
  working_of: "{title}: i calcoli"
  sources: Fonti
