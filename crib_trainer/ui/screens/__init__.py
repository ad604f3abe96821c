"""One module for each place in the navigation, with the parts that only it uses."""
