"""One way to run the pages: waitress, worker processes, links and their keys, the network."""
