"""From a key and a sheet of answers to marks, feedback and the class's view."""
