slides:
  name: Slides
  working: The working
  working_of: "{title}: the working"
  sources: Sources
