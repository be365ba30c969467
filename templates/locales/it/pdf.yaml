page:
  continues: La tabella continua
