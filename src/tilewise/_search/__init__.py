"""The compiled branch-and-bound search for the strategy of least cost.

One idea a module, each using only those before it:

- `problem`: what is searched, and what a turn costs
- `cache`: what is known of each position, shared by threads
- `workspace`: one thread's stack of frames
- `groups`: splitting a position by a guess, and naming the positions that follow
- `screening`: the guesses that their letters recommend, for a quick beam
- `rivals`: dropping guesses that waste tiles, quickly
- `pool`: the guesses worth considering in a position, and their table of marks
- `dominance`: dropping guesses that cannot beat another
- `bounds`: lower bounds on positions and guesses
- `long_census` and `census`: the same bounds for hundreds of groups at once
- `rolls`: gathering groups for a census
- `canvass`: refuting many guesses by a census of their groups
- `foresight`: listing by a census the guesses to try in those groups
- `traps`: showing that words which differ in one place cannot be told apart in time
- `families`: a further bound from such words
- `beam`: the estimates that order guesses when only a few are tried
- `recursion`: the search itself
- `searcher`: its face to Python
"""
