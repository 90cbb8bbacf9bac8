"""One module a command, each with `run(request)`, which returns the exit status."""
