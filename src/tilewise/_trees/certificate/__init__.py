"""The checker of certificates: proofs that no strategy costs less than a given one.

It trusts the plain rules and the word lists, and uses nothing of the search or its kernels.
docs/certificates.md gives the format, and says why the rules of inference are sound.

- `format`: the file, and the question that it answers
- `table`: marks, groups and floors (compiled)
- `sweep`: the guesses whose floor is under a bound (compiled)
- `puzzle`: positions, and how a guess leads from one to the next
- `check`: the rule that every claim must follow from
- `conclusion`: what the claims say about a tree
"""

from tilewise._trees.certificate.check import Unproved
from tilewise._trees.certificate.conclusion import conclusion
from tilewise._trees.certificate.format import read_certificate

__all__ = ["Unproved", "conclusion", "read_certificate"]
