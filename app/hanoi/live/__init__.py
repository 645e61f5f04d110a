"""The services that the web layer calls, and all they hold in memory. No Flask is used here."""
