"""What everything needs: errors, atomic writes, threads and plurals."""
