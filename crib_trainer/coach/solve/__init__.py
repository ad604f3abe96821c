"""Commands that build the tables in resources/. The app never imports them."""
