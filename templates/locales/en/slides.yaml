slides:
  name: Slides
  working: The working
  sources: Sources
