page:
  continues: The table continues
